#pragma once

#include <string>
#include <vector>

#include "server/coordinator/roster.hpp"
#include "world/game.hpp"

// What of a game reaches those who only watch or read along, and what a muted player cannot pass
// on.
namespace stanze::server {

// The room of a spectator who has no actor to follow.
const RoomView& wings();

bool is_whisper(const Input& input);

// Whether it carries text that its actor wrote.
bool has_own_words(const Event& event);

// The input as spectators read it. Empty for one that may hold a whisper, such as any that was not
// understood, and for one whose outcome speaks for itself.
std::string echo_of(const Member& doer, const Input& input, const world::Outcome& outcome);

// What an actor was told, less whispers and menus.
std::vector<Event> as_watched(std::vector<Event> events, const EntityId& character,
                              const std::string& name);
std::string public_text_of(const world::Outcome& outcome);

Event refusal_to_the_muted();
void silence(world::Outcome& outcome, const EntityId& character);

}  // namespace stanze::server
