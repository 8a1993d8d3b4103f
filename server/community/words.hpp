#pragma once

#include "server/community/errand.hpp"

// Which of a player's lines are for the server, and not for their game. Each of our words works
// after an @, and bare unless the game has a use of its own for it.
namespace stanze::server {

// No player can have one as a name.
const std::vector<std::string>& community_words();

bool is_for_the_community(House& house, const Visitor& visitor, const Input& input);
void attend_to(Errand& errand, const Visitor& visitor, const Input& input);

// If the input asks for help.
void add_to_help(const Visitor& visitor, const Input& input, bool is_story,
                 world::Outcome& outcome);

// The game's, and those of the party where it has none.
std::vector<std::string> actions_of(House& house, const Visitor& visitor);

}  // namespace stanze::server
