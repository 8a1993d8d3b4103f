#pragma once

#include "server/commands/context.hpp"

// These functions decide which of a player's inputs are for the server, and not for their game.
// Each of the server's words works after an @, and also bare unless the game uses it.
namespace stanze::server {

// Reads an input where its user is now. No later step looks at the line again.
world::ParsedInput read_input_of(const CommandScope& scope, const OnlineUser& user,
                                 const Input& input);

// Returns what the server does with the input, or nothing if it goes to the game. The result refers
// to the input.
using ServerAction = std::function<void(CommandContext& context)>;
ServerAction server_action_for(const CommandScope& scope, const OnlineUser& user,
                               const world::ParsedInput& input);

// Says whether a pause keeps the input from the game. It lets talk through, and a few plain words.
bool is_stopped_by_pause(const CommandScope& scope, const OnlineUser& user,
                         const world::ParsedInput& input);

// Adds a line about the server's commands to the game's answer, if the input asked for help.
void add_to_help(const CommandScope& scope, const OnlineUser& user, const world::ParsedInput& input,
                 world::Outcome& outcome);

}  // namespace stanze::server
