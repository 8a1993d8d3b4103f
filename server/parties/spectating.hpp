#pragma once

#include "server/community/errand.hpp"

// Spectators have no character, so the server itself carries their talk and answers them.
namespace stanze::server {

// True of all that a spectator gives, but for quitting, and of an actor's whisper to one.
bool is_of_spectators(House& house, const Visitor& visitor, const Input& input);
void attend_to_spectators(Errand& errand, const Visitor& visitor, const Input& input);

void say_to_party(Errand& errand, Party& party, std::string_view words);
void follow(Errand& errand, Party& party, std::string_view name);

}  // namespace stanze::server
