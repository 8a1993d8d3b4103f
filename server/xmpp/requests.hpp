#pragma once

#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Returns the answer to discovery or a ping, and an error for any other <iq> request.
xmpp::Element reply_to_request(const EndpointContext& context, const xmpp::Element& request,
                               bool is_from_occupant);

}  // namespace stanze::server
