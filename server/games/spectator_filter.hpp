#pragma once

#include <string>
#include <vector>

#include "server/state/roster.hpp"
#include "server/state/telling.hpp"
#include "world/game.hpp"
#include "world/input.hpp"

// These functions decide what of a game reaches those who only watch or read along, and what a
// muted player cannot pass on.
namespace stanze::server {

// A spectator who has no actor to follow is shown this room.
RoomView waiting_room(Language language);

// Words what a player has said or acted out, as others read it.
Message speech_text(EventKind kind, const std::string& name, std::string_view words,
                    bool is_to_party);

// Says whether the event carries text that its actor wrote.
bool has_own_words(const Event& event);

// Says whether spectators read the input. They do not read one that may hold a whisper, such as any
// that was not understood or is not finished, or one whose outcome speaks for itself.
bool is_echoed(const world::ParsedInput& input, const world::Outcome& outcome);

// Returns a line as it was typed, and a click as a reader of this language would have typed it.
std::string line_of(const world::Game& game, const Input& input, Language language);

// Returns a command as an overview shows it, refused or not. It ends where speech or a mistyped
// whisper could begin: after a word for speaking, a player's name, or a first word that is unknown.
std::string line_for_moderators(std::string_view line, bool is_gibberish, const Roster& roster,
                                Language language);

// Returns what an actor was told, without whispers and menus.
std::vector<Event> as_watched(std::vector<Event> events, const EntityId& character,
                              const std::string& name, Language language);
std::string public_text_of(const world::Outcome& outcome, Language language);

// Words events for a transcript. A line that is left out takes its refusals and notices along.
std::string passage_of(std::vector<Event> events, bool answers_unechoed_line);

// Returns the typist's line as the others at a shared keyboard read it, with a line break.
std::string unechoed_line_of(const EntityId& typist, const world::Outcome& outcome,
                             Language language);

Telling refusal_to_the_muted();
// Takes the character's own words out of the outcome, and tells them why.
void silence(const world::Game& game, world::Outcome& outcome, const EntityId& character);

}  // namespace stanze::server
