#pragma once

#include <string>
#include <string_view>

#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

// On one line, with all text cleaned of what would make a server close the stream. Empty attributes
// are left out, and so is the element's own one of that name.
std::string xml_of(const Element& element, std::string_view left_out = {});

}  // namespace stanze::xmpp
