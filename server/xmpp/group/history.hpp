#pragma once

#include <vector>

#include "agents/xmpp/element.hpp"
#include "schema/protocol/event.hpp"

namespace stanze::server {

// Returns the last of the events, as far as a joining client's <history/> allows.
std::vector<Event> wanted_history(std::vector<Event> events, const xmpp::Element& wish,
                                  std::int64_t now);

// Returns when it happened, as XEP-0082 writes it.
std::string stamp_of(const Event& event);

}  // namespace stanze::server
