#pragma once

#include <string>

#include "server/xmpp/face.hpp"

namespace stanze::server {

// The reply to an <iq> request: discovery and pings are answered, and all else gets an error.
xmpp::Element reply_to_request(const FaceContext& context, const xmpp::Element& request,
                               bool is_from_occupant);

}  // namespace stanze::server
