#pragma once

#include <optional>

#include "world/company/company.hpp"
#include "world/game.hpp"

// What passes between players who share nothing else: in a story, or in the lobby.
namespace stanze::world::chat {

Telling to(const EntityId& listener, Event event);

struct Utterance {
    EventKind kind = EventKind::said;  // Or emoted, or whispered.
    std::string text;  // A whisper's starts with the name, unless there is a listener.
    EntityId listener;
};

// In any of the ways that a native world knows, but for its synonyms.
std::optional<Utterance> utterance_in(const Input& input);

// The first word, less any @.
std::string verb_in(const Input& input);

Telling speak(const Company& company, const EntityId& speaker, const Utterance& utterance);

// To the others in the room where the character is now.
Telling announce(const Company& company, const EntityId& character, EventKind kind,
                 std::string_view deed);

// None if the character is alone.
std::optional<Event> others_here(const Company& company, const EntityId& character);

// It names no rooms, which would give the story away.
Event who(const Company& company, const EntityId& character);

}  // namespace stanze::world::chat
