#pragma once

#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Returns the reply to an <iq> request: discovery and pings are answered, and all else gets an
// error.
xmpp::Element reply_to_request(const EndpointContext& context, const xmpp::Element& request,
                               bool is_from_occupant);

}  // namespace stanze::server
