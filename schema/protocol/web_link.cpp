#include "schema/protocol/web_link.hpp"

#include <cctype>
#include <utility>

#include <fmt/core.h>

namespace stanze {

std::string web_link(const WebAddress& address, const Invitation& invitation) {
    if (const auto& server = invitation.server) {
        return with_link_field(with_link_field(address.url, "invite", server->token), "domain",
                               server->domain);
    }
    std::string link = with_link_field(address.url, "world", invitation.component);
    if (address.anonymous.empty()) {
        return link;
    }
    return with_link_field(std::move(link), "anonymous", address.anonymous);
}

std::string with_link_field(std::string link, std::string_view key, std::string_view value) {
    link += fmt::format("{}{}=", link.find('#') == std::string::npos ? '#' : '&', key);
    for (const char c : value) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_kept =
            (byte < 0x80 && std::isalnum(byte) != 0) || c == '-' || c == '_' || c == '.';
        link += is_kept ? std::string(1, c) : fmt::format("%{:02X}", byte);
    }
    return link;
}

}  // namespace stanze
