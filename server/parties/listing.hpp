#pragma once

#include "server/parties/menu.hpp"

// How parties are shown, as text and as views. A private one shows only to those whom it welcomes.
namespace stanze::server {

// What the account can do in its party or, with none, to get into one.
std::vector<Option> options_for(House& house, AccountId account);

Event whats_on(House& house, const Member& reader);
std::string description_of(House& house, Party& party);
Event account_of(House& house, Party& party, AccountId reader);

LobbyView lobby_for(House& house, AccountId account);

// Whether that is the same as for `nobody`.
bool has_common_lobby(House& house, AccountId account);

}  // namespace stanze::server
