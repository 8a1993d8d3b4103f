#pragma once

#include "server/state/language_wish.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

// Says who a request to the coordinator comes from. An endpoint fills it in.
struct Caller {
    Connection connection;
    std::string address;   // It finds the account.
    std::string name;      // A new account gets this name if it can.
    EntityId body;         // It is set only for a mind that may play this NPC.
    std::string client;    // It is set for a client that sends unanswered orders again.
    bool has_key = false;  // A caller with the body's key displaces the host's own mind.
    bool wants_actions = false;
    GameId game = open_game;   // The body is in this game.
    std::int64_t message = 0;  // A repeat of a chat client's line has the same digest here.
    std::string avatar;        // A new account gets it if the world has it.
    LanguageWish wish;

    static std::string address_of(const EntityId& body, GameId game = open_game) {
        return game == open_game
                   ? "mind:" + body.value
                   : "party:" + std::to_string(static_cast<std::int64_t>(game)) + ':' + body.value;
    }
};

}  // namespace stanze::server
