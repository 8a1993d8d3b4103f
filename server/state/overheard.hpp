#pragma once

#include <string_view>

#include "server/store/community_records.hpp"

namespace stanze::server {

// mod_stanze_overheard begins the resource with this if the connection is plain http from another
// machine, or is from another machine with a password that once crossed plain http. The address is
// stored with the connection, so the coordinator still knows after a restart.
inline constexpr std::string_view overheard_mark = "overheard.";

constexpr bool is_overheard(std::string_view full_jid) {
    const std::size_t slash = full_jid.find('/');
    return slash != std::string_view::npos &&
           full_jid.substr(slash + 1).starts_with(overheard_mark);
}

// Returns the rank that counts for what comes from, or is shown to, this address.
constexpr Rank honoured_rank(Rank rank, std::string_view full_jid) {
    return is_overheard(full_jid) ? Rank::player : rank;
}

inline constexpr const char* refusal_to_the_overheard =
    "No rank counts here, because your password has crossed plain http, where others can read it. "
    "Moderate from the machine that hosts the game. To moderate from elsewhere, have the host set "
    "a new password with \"stanze account passwd\", and use https or the terminal.";

// Returns what to add when this address is refused for its rank, which is often nothing.
constexpr const char* advice_on_rank(std::string_view full_jid) {
    return is_overheard(full_jid) ? refusal_to_the_overheard : "";
}

}  // namespace stanze::server
