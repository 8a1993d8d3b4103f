#pragma once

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
};

}  // namespace stanze::agents
