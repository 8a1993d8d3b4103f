#pragma once

#include "frontends/editor/model/names.hpp"

namespace stanze::editor {

// The rooms on a grid. One with no "map" lies where its neighbours' exits point.
struct Atlas {
    struct Room {
        std::string id;
        std::string name;
        Point cell;
    };

    struct Way {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string direction;
        bool has_door = false;
        bool has_conditions = false;
        bool has_way_back = false;
    };

    std::vector<Room> rooms;  // In the order of the file.
    std::vector<Way> ways;

    static Atlas of(const Json& root);
    const Room* room_at(Point cell) const;
    const Room* room_called(std::string_view id) const;
};

// The room that an exit leads to, however it is written.
std::string destination_of(const Json& exit);

// The compass word for a step of that slant, or the nearest one that the room has not used.
std::string free_direction(const Json& room, Point slant);

// With an exit each way, unless there is one. `slant` points from the first room to the second.
Json connected(const Names& names, const std::string& from, const std::string& to, Point slant);

// With the exit's way back, if it has one.
std::vector<Path> both_ways(const Json& root, const Path& exit);
Json with_door(const Names& names, const Path& exit);

// A door that no other exit has goes too.
Json without_door(const Names& names, const Path& exit);
Json disconnected(const Names& names, const Path& exit);

}  // namespace stanze::editor
