#include "world/chat/single_room_game.hpp"

namespace stanze::world {

Outcome SingleRoomGame::enter(const EntityId& character, const std::string& name) {
    occupancy_.put(character, name, room_);
    Outcome outcome{.rooms = {room_}};
    chat::announce(outcome, *this, occupancy_, character, EventKind::arrived, "chat.arrives"_msg);
    return outcome;
}

Outcome SingleRoomGame::leave(const EntityId& character) {
    Outcome outcome{.rooms = {room_}};
    chat::announce(outcome, *this, occupancy_, character, EventKind::departed, "chat.leaves"_msg);
    occupancy_.remove(character);
    return outcome;
}

}  // namespace stanze::world
