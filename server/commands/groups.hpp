#pragma once

#include "server/commands/context.hpp"

// These functions find the groups and players that a moderator's commands for a class are about.
namespace stanze::server {

// A moderator can name a party, the open game, or one player.
struct Target {
    GameId game = open_game;
    const Party* party = nullptr;
    const Member* player = nullptr;
    std::string name;  // It is empty for the open game.

    // It fits into the middle of a sentence.
    Message label() const;
};

// Finds the target that the text starts with, takes its name off, and denies if there is none. A
// party's name comes before a player's, unless that has an @. "#N" is a group's id.
Target take_target(const CommandContext& context, std::string_view& text);
// Does the same for a text that has nothing else in it.
Target target_called(const CommandContext& context, std::string_view text);
const Party& group_called(const CommandContext& context, std::string_view text);
Target target_of(const Party* party);

std::string id_of_group(GameId game);
std::vector<const Party*> dealt_groups(const ServerState& state);

// Denies a caller who could not stand in for the party's leader.
void require_power_over(const CommandContext& context, const Party& party);

// Says whether "mod deal" takes this connected player: one who has no rank, is in no dealt group,
// and is not playing in a party that a player leads.
bool is_waiting(const ServerState& state, const Member& member);

// These count those who play: a party's actors, or all its members if they share a keyboard.
std::vector<AccountId> players_of(const ServerState& state, const Party& party);
int largest_group(const ServerState& state);
int players_short(const ServerState& state, const Party& party);
bool is_full(const ServerState& state, const Party& party);

// Returns those of the target's players who are connected, and in its game. Whoever typed last is
// first.
std::vector<const OnlineUser*> present_players(const CommandContext& context, const Target& target);
std::vector<EntityId> characters_of(const std::vector<const OnlineUser*>& users);

}  // namespace stanze::server
