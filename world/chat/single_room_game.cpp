#include "world/chat/single_room_game.hpp"

namespace stanze::world {

Outcome SingleRoomGame::enter(const EntityId& character, const std::string& name) {
    occupancy_.put(character, name, room_);
    return {.notifications = {chat::announce(occupancy_, character, EventKind::arrived, "arrives")},
            .rooms = {room_}};
}

Outcome SingleRoomGame::leave(const EntityId& character) {
    Outcome outcome{
        .notifications = {chat::announce(occupancy_, character, EventKind::departed, "leaves")},
        .rooms = {room_}};
    occupancy_.remove(character);
    return outcome;
}

}  // namespace stanze::world
