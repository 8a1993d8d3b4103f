#pragma once

#include <memory>
#include <string>

#include "agents/client/session.hpp"
#include "agents/xmpp/server_link.hpp"

namespace stanze::agents {

// All that a player's front-end needs in order to join.
struct Ticket {
    xmpp::ClientLogin login;
    Session::Options options;
    Task when_joined;
    std::string invitation;
    std::shared_ptr<void>
        host;  // A world that was opened for this player closes when it is dropped.
};

}  // namespace stanze::agents
