#pragma once

#include "server/state/server_state.hpp"

// These show parties as text and views. Only the lists hide a private one from those not welcome.
namespace stanze::server {

bool has_dealt_groups(const ServerState& state);
// While there are dealt groups, a player without rank makes no party, and joins none uninvited.
bool is_left_to_moderators(const ServerState& state, AccountId account);
// Says whether the account leads the party, or has been invited to it.
bool is_expected_in(const Party& party, AccountId account);

// Returns what the account can do in its party or, if it has none, to get into one.
std::vector<Option> options_for(const ServerState& state, AccountId account, Language language);

// Returns the leader's name, or what stands for it in a dealt group.
Message host_of(const ServerState& state, const Party& party);

Telling list_of_parties(const ServerState& state, AccountId reader, Language language);
Message description_of(const ServerState& state, const Party& party, Language language);

LobbyView lobby_for(const ServerState& state, AccountId account, Language language);
// Returns true if the account's lobby is the same as that of `nobody`, so that it can share one.
bool has_common_lobby(const ServerState& state, AccountId account);

// Makes an option that runs the command "party LINE".
Option party_option(const Message& text, std::string line, Language language);
Option role_option(const ServerState& state, const std::string& role, Language language);
std::vector<Option> ways_into(const Party& party, bool may_sit, Language language);

// This is the word that players type for it.
Message name_of_mode(Mode mode);

// Returns what a member can do in the party, for those who would rather click than type.
std::vector<Option> menu_of(const ServerState& state, const Party& party, AccountId account,
                            Language language);

}  // namespace stanze::server
