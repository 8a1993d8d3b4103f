#include "agents/client/sprite.hpp"

#include <algorithm>
#include <utility>

#include "schema/protocol/walking_pace.hpp"

namespace stanze::agents {
namespace {

double speed_of(const Sprite& sprite, const Backdrop& backdrop) {
    return walking_speed(backdrop, sprite.person.speed, sprite.at.y);
}

}  // namespace

// A path either goes on from the end of the last one, or takes its place.
void Sprite::walk(const Path& path, const Backdrop& backdrop) {
    if (path.empty()) {
        return;
    }
    if (way.empty()) {
        at = Vec::of(path.front());
        clock = 0;
    } else if (way.back().rounded() != path.front()) {
        way.clear();
    }
    std::transform(path.begin() + 1, path.end(), std::back_inserter(way), Vec::of);
    gesture_left = 0;
    haste = walking_haste(person.speed, way_left() / speed_of(*this, backdrop));
}

void Sprite::face(Vec point) {
    const Vec step = point - at;
    if (std::abs(step.x) * 1.5 >= std::abs(step.y)) {
        facing = step.x < 0 ? "left" : "right";
    } else {
        facing = step.y < 0 ? "up" : "down";
    }
}

void Sprite::perform(const std::string& animation, double seconds) {
    gesture = animation;
    gesture_left = seconds;
    clock = way.empty() ? 0 : clock;
}

void Sprite::advance(double seconds, const Backdrop& backdrop) {
    clock += seconds;
    gesture_left -= way.empty() ? std::min(seconds, gesture_left) : 0;
    for (double stride = seconds * haste * speed_of(*this, backdrop); !way.empty();
         way.pop_front()) {
        const double gap = (way.front() - at).length();
        if (gap > stride) {
            face(way.front());
            at = at + ((way.front() - at) * (stride / gap));
            return;
        }
        at = way.front();
        stride -= gap;
    }
}

double Sprite::way_left() const {
    double length = 0;
    Vec from = at;
    for (const Vec to : way) {
        length += (to - std::exchange(from, to)).length();
    }
    return length;
}

Pose pose_of(const Sprite& sprite, const Costume& costume) {
    const auto& busy = sprite.person.busy;
    const std::string at_rest = busy ? busy->animation : "";
    const std::string wanted =
        !sprite.way.empty() ? "walk" : (sprite.gesture_left > 0 ? sprite.gesture : at_rest);
    const std::string other_side =
        sprite.facing == "left" ? "right" : (sprite.facing == "right" ? "left" : "down");
    for (const std::string& name : {wanted, std::string("stand")}) {
        for (const std::string& facing : {sprite.facing, other_side, std::string("down"),
                                          std::string("right"), std::string("left")}) {
            const auto found = std::ranges::find_if(costume.animations, [&](const Animation& any) {
                return any.name == name && any.facing == facing && !any.frames.empty();
            });
            if (found != costume.animations.end()) {
                const auto count =
                    static_cast<std::size_t>(sprite.clock * std::abs(costume.fps) *
                                             (name == "talk" || name == "reach" ? 0.6 : 1));
                const bool flips = facing == other_side && facing != "down";
                return {found->frames[count % found->frames.size()], flips,
                        found->frames.size() > 1, flips ? sprite.facing : facing};
            }
        }
    }
    return {};
}

}  // namespace stanze::agents
