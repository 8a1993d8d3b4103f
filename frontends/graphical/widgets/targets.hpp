#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "frontends/graphical/basics/shapes.hpp"

namespace stanze::graphical {

using Callback = std::function<void()>;

// A target is anything that can be pointed at or stepped to.
struct Target {
    std::string id;  // It lasts from frame to frame. The keys skip a target with none.
    Box box;
    Callback act;
    Callback inspect;           // The right button calls this.
    Polygon area;               // It is empty if the whole box counts.
    bool is_preferred = false;  // It takes the focus as it appears.
    bool is_scenery = false;    // Tab takes these from left to right.

    bool contains(Vec point) const;
};

// Holds the last frame's targets, with the later ones on top. One is hot: it is under the pointer
// or in focus, whichever moved last. So the keys can do all that the mouse can.
class Targets {
public:
    void begin_frame() { targets_.clear(); }

    // Returns whether it is the hot one.
    bool add(Target target);

    // Puts what has been added there out of reach.
    void cover(const Box& box, Callback act = nullptr);

    // Both return whether the hot target has changed.
    bool end_frame();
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
    std::deque<std::string> earlier_;  // The focus goes back to these, latest first.
    Vec pointer_{-1, -1};
    bool is_by_keys_ = false;
};

}  // namespace stanze::graphical
