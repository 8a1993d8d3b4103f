#pragma once

#include <functional>
#include <string>

#include "agents/client/join_details.hpp"
#include "agents/runtime/event_loop.hpp"

namespace stanze::graphical {

struct JoinRequest {
    std::string world_or_invitation;
    std::string name;
    bool is_public = false;  // Other machines may join.
    Language language;       // The first screen is in this one.
};

// Hosts the world if need be. It throws a Failure that says what is wrong with the request.
using JoinResolver = std::function<agents::JoinDetails(const JoinRequest&)>;

// Both run the loop until the player is done. This one throws a Failure if the session fails.
void play_in_window(agents::EventLoop& loop, agents::JoinDetails details);

// This one begins with the first screen, and goes back to it.
void ask_in_window(agents::EventLoop& loop, const JoinRequest& usual, JoinResolver resolve);

}  // namespace stanze::graphical
