#pragma once

#include <thread>

#include "agents/runtime/event_loop.hpp"
#include "frontends/cli/input/arguments.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze::cli {

// This serves a world from its own thread, so that no guest waits for the host's window to draw.
class BackgroundHost {
public:
    // Returns once a player can join. A later failure comes out of the player's loop.
    BackgroundHost(const PlayArguments& arguments, agents::Scheduler& players_loop);
    ~BackgroundHost();

    const Invitation& invitation() const { return invitation_; }

private:
    agents::EventLoop loop_;
    Invitation invitation_;
    std::jthread thread_;
};

}  // namespace stanze::cli
