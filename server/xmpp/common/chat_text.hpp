#pragma once

#include <string>
#include <vector>

#include "agents/xmpp/element.hpp"
#include "schema/protocol/update.hpp"

namespace stanze::server {

// Returns the events' text for a chat client. A story's maps and menus are fenced as preformatted
// blocks (XEP-0393), since their columns would not line up in a proportional font.
std::string chat_text(std::vector<Event> events);

// A chat cannot keep gauges in view, so they follow a text with which they may have changed.
std::vector<Event> events_with_gauges(const Update& update);

// Makes buttons for the last event that has options (XEP-0439). The mark goes before a command.
std::vector<xmpp::Element> quick_responses(const std::vector<Event>& events, std::string_view mark);

}  // namespace stanze::server
