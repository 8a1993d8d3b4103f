#pragma once

#include <string>
#include <string_view>

#include "agents/xmpp/element.hpp"

namespace stanze::xmpp {

// Writes the element on one line, with all text cleaned of what would make a server close the
// stream. It omits empty attributes, and the outermost element's attribute named `left_out`.
std::string xml_of(const Element& element, std::string_view left_out = {});

}  // namespace stanze::xmpp
