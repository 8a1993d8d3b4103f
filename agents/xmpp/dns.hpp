#pragma once

#include <string>
#include <vector>

#include "schema/protocol/invitation.hpp"

namespace stanze::xmpp {

// Returns where a domain's clients connect: its SRV records, by priority and otherwise by chance,
// or else its own port 5222. This blocks.
std::vector<HostAndPort> find_client_endpoints(const std::string& domain);

}  // namespace stanze::xmpp
