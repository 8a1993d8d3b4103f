#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "frontends/graphical/shapes.hpp"

namespace stanze::graphical {

using Deed = std::function<void()>;

// Anything that can be pointed at or stepped to.
struct Target {
    std::string id;  // The same from frame to frame. The keys pass over one that has none.
    Box box;
    Deed act;
    Deed inspect;               // For the other button.
    Polygon area;               // Empty if it is the whole box.
    bool is_preferred = false;  // It takes the focus as it appears.
    bool is_scenery = false;    // Tab takes these from left to right.

    bool contains(Vec point) const;
};

// Those of the last frame, with the later ones on top. One is hot: under the pointer, or in focus,
// whichever moved last. So all that the mouse can do, the keys can.
class Targets {
public:
    void begin_frame() { targets_.clear(); }

    // True if it is the hot one.
    bool add(Target target);

    // Puts what has been added there out of reach.
    void cover(const Box& box, Deed act = nullptr);

    // True if another one is hot than was drawn so.
    bool end_frame();

    // True if that makes another one hot.
    bool point_at(Vec point);
    void step(int by);
    void move_towards(Vec direction);
    void activate(bool inspecting = false);
    void press_enter();

    const std::vector<Target>& all() const { return targets_; }
    const Target* hot() const;
    const Target* at(Vec point) const;
    bool is_by_keys() const { return is_by_keys_; }
    Vec pointer() const { return pointer_; }

private:
    const Target* find(const std::string& id) const;
    const Target* preferred() const;
    void focus_on(const Target& target);

    std::vector<Target> targets_;
    std::string hot_;
    std::string preferred_;
    std::deque<std::string> earlier_;  // Where the focus goes back to, latest first.
    Vec pointer_{-1, -1};
    bool is_by_keys_ = false;
};

}  // namespace stanze::graphical
