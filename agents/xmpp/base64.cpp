#include "agents/xmpp/base64.hpp"

#include "schema/text/base64.hpp"

namespace stanze::xmpp {

std::string to_base64(const std::string& bytes) {
    return text::to_base64(bytes);
}

// XML may break it into lines.
std::string from_base64(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    return text::from_base64(text).value_or("");
}

}  // namespace stanze::xmpp
