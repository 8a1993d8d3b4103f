#pragma once

#include "frontends/editor/model/names.hpp"

// These functions lay the rooms out for the Map section, and edit the exits between them.
namespace stanze::editor {

// A RoomMap puts every room in a cell of its own, even in a world with faults. A room with no "map"
// lies where its neighbours' exits point.
struct RoomMap {
    struct Room {
        std::string id;
        std::string name;
        Point cell;
    };

    struct Link {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string direction;
        bool has_door = false;
        bool has_conditions = false;
        bool has_way_back = false;
    };

    std::vector<Room> rooms;  // They are in the order of the file.
    std::vector<Link> links;

    static RoomMap of(const Json& root);
    const Room* room_at(Point cell) const;
    const Room* room_called(std::string_view id) const;
};

// Returns the room that an exit leads to, in either of the forms that an exit can have.
std::string destination_of(const Json& exit);

// Returns the compass direction nearest to the heading that the room has not used yet.
std::string free_direction(const Json& room, Point heading, Language language = in_english);

// Adds an exit each way, unless there is one. `heading` points from the first room to the second.
Json connected(const NameIndex& names, const std::string& from, const std::string& to,
               Point heading);

// Returns the exit and, if there is one, the exit that leads back.
std::vector<JsonPath> both_ways(const Json& root, const JsonPath& exit);
Json with_door(const NameIndex& names, const JsonPath& exit);

// These also delete the door, if nothing else uses it and the author has not worked on it.
Json without_door(const NameIndex& names, const JsonPath& exit);
Json disconnected(const NameIndex& names, const JsonPath& exit);

}  // namespace stanze::editor
