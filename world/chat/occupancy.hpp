#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "world/game.hpp"

namespace stanze::world {

// This tracks which players are in which room, and where they stand, for games that have no rules.
class Occupancy {
public:
    // Adds the player, or moves them if they are in another room.
    void put(const EntityId& character, const std::string& name, const EntityId& room);
    void remove(const EntityId& character);
    Outcome set_appearance(const EntityId& character, const PlayerAppearance& appearance);

    bool contains(const EntityId& character) const { return members_.contains(character); }
    const PersonView& person(const EntityId& character) const {
        return members_.at(character).person;
    }
    const EntityId& room_of(const EntityId& character) const { return members_.at(character).room; }
    std::vector<EntityId> everybody() const;
    const std::set<EntityId>& ids_in(const EntityId& room) const { return rooms_.at(room).people; }

    // They are sorted by id.
    std::vector<PersonView> people_in(const EntityId& room) const;

    // The room has no name, since each copy of a story has its own for it.
    Scene scene(const EntityId& room) const;

private:
    struct Member {
        PersonView person;
        EntityId room;
        std::uint32_t rank = 0;  // It picks their spot in the room.
    };

    struct Room {
        std::set<EntityId> people;
        std::set<std::uint32_t> free_ranks;
    };

    std::map<EntityId, Member> members_;
    std::map<EntityId, Room> rooms_;
};

}  // namespace stanze::world
