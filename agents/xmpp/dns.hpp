#pragma once

#include <string>

#include "schema/protocol/invitation.hpp"

namespace stanze::xmpp {

// Where a domain's clients connect: its first SRV record, or else its own port 5222. This blocks.
Endpoint find_client_endpoint(const std::string& domain);

}  // namespace stanze::xmpp
