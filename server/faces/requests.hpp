#pragma once

#include <string>

#include "agents/xmpp/element.hpp"

namespace stanze::server {

// The reply to an <iq> request: discovery and pings are answered, and all else gets an error.
xmpp::Element reply_to_request(const xmpp::Element& request, const std::string& title,
                               bool is_from_occupant);

}  // namespace stanze::server
