#pragma once

#include "schema/language/message.hpp"
#include "world/chat/occupancy.hpp"
#include "world/game.hpp"

// Players who share nothing else, as in a story or in the lobby, still hear and see this of others.
namespace stanze::world::chat {

Notification to(const EntityId& listener, Event event);

// Adds what `word(language)` returns, for each language that the game's readers have.
void add(Outcome& outcome, const Game& game, const auto& word) {
    game.in_each_language(outcome.notifications, [&](Language language) {
        outcome.notifications.push_back(word(language));
    });
}

// Tells the listener the event that `word(language)` returns.
Outcome answer(const Game& game, const EntityId& listener, const auto& word) {
    Outcome outcome;
    add(outcome, game, [&](Language language) { return to(listener, word(language)); });
    return outcome;
}

Outcome speak(const Game& game, const Occupancy& occupancy, const EntityId& speaker,
              const Speech& speech);

// Tells the others in the room where the character is now. The message has the argument "name".
void announce(Outcome& outcome, const Game& game, const Occupancy& occupancy,
              const EntityId& character, EventKind kind, Key message);

Event welcome(const std::string& title, const std::string& name, bool is_newcomer,
              Language language);

// Returns nothing if the character is alone.
std::optional<Event> others_here(const Occupancy& occupancy, const EntityId& character,
                                 Language language);

// The answer names no rooms, which would give the story away.
Event who(const Occupancy& occupancy, const EntityId& character, Language language);

}  // namespace stanze::world::chat
