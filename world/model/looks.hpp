#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "world/model/scenery.hpp"

namespace stanze::world {

// A Look says how a room, thing or character differs while its conditions hold. What it leaves out
// stays as it was.
struct Look {
    Conditions conditions;
    std::string description;
    std::string image;
    std::string icon;
    std::optional<Motion> motion;
    std::optional<Label> label;
    std::string sound;
};

// A CloseUp is what a player sees of a thing from near by. Its parts are the things that are in it.
struct CloseUp {
    static constexpr Point usual_size{800, 500};

    std::vector<std::string> pages;
    bool is_picture = false;
    std::string image;
    Point size = usual_size;
    std::map<Ref, Spot> spots;
    std::vector<Conditional<Label>> labels;
};

}  // namespace stanze::world
