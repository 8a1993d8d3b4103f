#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"

namespace stanze::server {

// The events' text for a chat client. A story's maps and menus are fenced as preformatted blocks
// (XEP-0393), since their columns would not line up in a proportional font.
std::string chat_text(std::vector<Event> events);

}  // namespace stanze::server
