#pragma once

#include "server/community/errand.hpp"

// How parties begin and end, and how people come into them and go.
namespace stanze::server {

void found_party(Errand& errand, std::string_view arguments);
void join_party(Errand& errand, std::string_view name);
void watch_party(Errand& errand, std::string_view name);
void end_by_name(Errand& errand, std::string_view name);
void leave(Errand& errand, Party& party, std::string_view arguments);
void start(Errand& errand, Party& party, std::string_view arguments);
void invite_to_party(Errand& errand, Party& party, std::string_view name);
void expel(Errand& errand, Party& party, std::string_view name);

// For the party's host, or a moderator, whose deed is then logged. Anybody else is denied.
void as_host(Errand& errand, const Party& party, std::string_view line,
             const std::function<void()>& deed);

// If the account is in one.
void leave_party(Errand& errand, AccountId account);
void end_party(Errand& errand, Party& party);

// A player who hosts the world needs no lobby, and nor do the friends who come to them. Returns
// what to tell the newcomer, if anything.
std::optional<Event> go_to_the_owners_party(House& house, const Member& member, Writes& writes);

}  // namespace stanze::server
