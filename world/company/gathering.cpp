#include "world/company/gathering.hpp"

namespace stanze::world {

Outcome Gathering::enter(const EntityId& character, const std::string& name) {
    occupancy_.put(character, name, room_);
    return {.tellings = {chat::announce(occupancy_, character, EventKind::arrived, "arrives")},
            .rooms = {room_}};
}

Outcome Gathering::leave(const EntityId& character) {
    Outcome outcome{
        .tellings = {chat::announce(occupancy_, character, EventKind::departed, "leaves")},
        .rooms = {room_}};
    occupancy_.remove(character);
    return outcome;
}

}  // namespace stanze::world
