#pragma once

#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Returns the answer to discovery or a ping, and an error for any other <iq> request. A ping to the
// group chat from one who is no occupant gets the error that makes a client rejoin.
xmpp::Element reply_to_request(const EndpointContext& context, const xmpp::Element& request,
                               bool is_from_occupant);

}  // namespace stanze::server
