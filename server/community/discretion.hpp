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
// understood or is not finished, and for one whose outcome speaks for itself.
std::string echo_of(const Member& doer, const Input& input, const world::Outcome& outcome);

// What an actor was told, less whispers and menus.
std::vector<Event> as_watched(std::vector<Event> events, const EntityId& character,
                              const std::string& name);
std::string public_text_of(const world::Outcome& outcome);

// For a transcript. A line that is left out of it takes its refusals and notices along.
std::string passage_of(std::vector<Event> events, bool answers_unechoed_line);

// What the others in a shared story read that the typist has typed, with a line break.
std::string unechoed_line_of(const EntityId& typist, const world::Outcome& outcome);

Event refusal_to_the_muted();
void silence(world::Outcome& outcome, const EntityId& character);

}  // namespace stanze::server
