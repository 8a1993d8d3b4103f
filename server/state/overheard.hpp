#pragma once

#include <string_view>

#include "schema/language/message.hpp"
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

inline constexpr Key refusal_to_the_overheard = "rank.overheard"_msg;

// Returns what to add when this address is refused for its rank, which is often nothing.
inline Message advice_on_rank(std::string_view full_jid) {
    return is_overheard(full_jid) ? Message(refusal_to_the_overheard) : Message();
}

}  // namespace stanze::server
