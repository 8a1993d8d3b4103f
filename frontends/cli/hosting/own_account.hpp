#pragma once

#include "agents/xmpp/credentials.hpp"
#include "frontends/cli/input/arguments.hpp"

namespace stanze::cli {

// Returns the login for --jid, and asks for its password. The login leads only to a server that
// proves itself to be the domain's, or to a hostname that the user has given.
xmpp::ClientLogin own_account(const PlayArguments& arguments, const Invitation& invitation);

}  // namespace stanze::cli
