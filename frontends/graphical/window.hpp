#pragma once

#include <functional>
#include <string>

#include "agents/client/ticket.hpp"
#include "agents/runtime/event_loop.hpp"

namespace stanze::graphical {

struct Wish {
    std::string world_or_invitation;
    std::string name;
    bool is_public = false;  // Other machines may join.
};

// Hosts the world if need be. It throws a Failure that says what is wrong with the request.
using JoinResolver = std::function<agents::Ticket(const Wish&)>;

// Both run the loop until the player is done. This one throws a Failure if the session fails.
void play_in_window(agents::EventLoop& loop, agents::Ticket ticket);

// This one begins with the first screen, and goes back to it.
void ask_in_window(agents::EventLoop& loop, const Wish& usual, JoinResolver resolve);

}  // namespace stanze::graphical
