#pragma once

#include <string>
#include <string_view>

#include "schema/protocol/community.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze {

// A WebAddress has one of these as its reach.
namespace reaches {
inline constexpr const char* machine = "machine";
inline constexpr const char* network = "network";
inline constexpr const char* internet = "internet";
}  // namespace reaches

// Returns the link that opens the game in a browser. The invitation is in its fragment, which a
// browser sends to no server.
std::string web_link(const WebAddress& address, const Invitation& invitation);

// Adds KEY=VALUE to the link's fragment.
std::string with_link_field(std::string link, std::string_view key, std::string_view value);

}  // namespace stanze
