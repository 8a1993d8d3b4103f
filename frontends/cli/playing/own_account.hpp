#pragma once

#include "agents/xmpp/credentials.hpp"
#include "frontends/cli/commands.hpp"

namespace stanze::cli {

// The login for --jid, with a password that is asked for here. It leads only to a server that
// proves itself to be the domain's, or to a host that the user has named.
xmpp::ClientLogin own_account(const PlayArguments& arguments, const Invitation& invitation);

}  // namespace stanze::cli
