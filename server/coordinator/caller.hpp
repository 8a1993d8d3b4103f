#pragma once

#include <span>
#include <string>

#include "schema/protocol/update.hpp"
#include "server/store/records.hpp"

// What passes between the coordinator and its faces.
namespace stanze::server {

struct Caller {
    Screen screen;
    std::string address;   // Finds the account.
    std::string name;      // Wished for, in case the account is new.
    EntityId body;         // Set only for a mind that may play this NPC.
    std::string client;    // Set for a client that sends unanswered orders again.
    bool has_key = false;  // For the body, so that it comes before the host's own mind.
    bool wants_actions = false;
    GameId game = open_game;   // The body's.
    std::int64_t message = 0;  // Set for a chat client's line: a digest by which to know a repeat.

    static std::string address_of(const EntityId& body, GameId game = open_game) {
        return game == open_game
                   ? "mind:" + body.value
                   : "party:" + std::to_string(static_cast<std::int64_t>(game)) + ':' + body.value;
    }
};

class Outlet {
public:
    virtual ~Outlet() = default;
    virtual void deliver(std::span<const Screen> screens, const Update& update) = 0;
    virtual void closed(const Screen& screen) = 0;
    virtual void rank_changed(const std::string& /*address*/) {}
    virtual void set_off(const std::string& /*address*/) {}
    virtual void erased(const std::string& /*address*/) {}
};

}  // namespace stanze::server
