#pragma once

#include <memory>
#include <string>

#include "agents/client/session.hpp"
#include "agents/xmpp/server_link.hpp"

namespace stanze::agents {

// This holds all that a player's front-end needs in order to join.
struct JoinDetails {
    xmpp::ClientLogin login;
    Session::Options options;
    Task when_joined;
    std::string invitation;
    // A world that was opened for this player closes when it is dropped.
    std::shared_ptr<void> host;
};

// Returns the part of an XMPP address before the "@" for a player of that name.
Result<std::string> user_for_name(const std::string& name);
std::string with_own_resource(const std::string& user, const std::string& domain);

// The account is made on first use, and remembered.
Result<JoinDetails> details_for_invitation(const Invitation& invitation, const std::string& name);

}  // namespace stanze::agents
