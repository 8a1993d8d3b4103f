#pragma once

#include <deque>
#include <string>

#include "agents/client/vec.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::agents {

// A sprite is a person as they are shown, perhaps still on the way to where the server has them.
struct Sprite {
    PersonView person;
    Vec at;
    std::deque<Vec> way;
    double haste = 1;
    std::string facing = "down";
    std::string gesture;  // This animation plays for a while in place of standing.
    double gesture_left = 0;
    double clock = 0;  // Its animation began this many seconds ago.

    void walk(const Path& path, const Backdrop& backdrop);
    void face(Vec point);
    void perform(const std::string& animation, double seconds);
    void advance(double seconds, const Backdrop& backdrop);

    double way_left() const;
    bool is_still() const { return way.empty() && gesture_left <= 0; }
};

struct Pose {
    int frame = 0;
    bool flip = false;
    bool changes = false;
    std::string facing = "down";  // The frame shows this, which a costume may have to make do with.
};

// A missing side is drawn as the other one mirrored, and a missing animation as standing.
Pose pose_of(const Sprite& sprite, const Costume& costume);

}  // namespace stanze::agents
