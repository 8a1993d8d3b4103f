#pragma once

#include <string>

namespace stanze::xmpp {

std::string to_base64(const std::string& bytes);

// Empty if the text is not base64.
std::string from_base64(std::string text);

}  // namespace stanze::xmpp
