#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "schema/protocol/update.hpp"

namespace stanze::world {

// Adds the map and stock art to the updates of one client that draws. It works only from those
// updates, so it suits every kind of game, and tells nobody more than they already know.
class Presentation {
public:
    void add_to(Update& update);

private:
    bool note_room(const RoomView& room);

    std::map<EntityId, RoomView> seen_;
    EntityId here_;
    bool is_in_lobby_ = false;
};

// Keeps a Presentation for each client that has asked for one, by the client's address.
class Presentations {
public:
    using Clients = std::span<const std::string>;

    void open(const std::string& client, bool draws);
    void close(const std::string& client) { by_client_.erase(client); }

    // Calls `send` once for each form of the update, with all the clients that get that form.
    void deliver(Clients clients, const Update& update,
                 const std::function<void(Clients, const Update&)>& send);

private:
    std::map<std::string, Presentation> by_client_;
};

}  // namespace stanze::world
