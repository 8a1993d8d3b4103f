#pragma once

#include <optional>

#include "world/game.hpp"
#include "world/story/play/wish.hpp"
#include "world/story/rooms/company.hpp"

// What passes between the players of a story, who share nothing else.
namespace stanze::story::chat {

world::Telling to(const EntityId& listener, Event event);

// For a wish to say, emote or whisper.
world::Telling speak(const Company& company, const EntityId& speaker, const Wish& wish);

// To the others in the room where the character is now.
world::Telling announce(const Company& company, const EntityId& character, EventKind kind,
                        std::string_view deed);

// None if the character is alone.
std::optional<Event> others_here(const Company& company, const EntityId& character);

// It names no rooms, which would give the story away.
Event who(const Company& company, const EntityId& character);

}  // namespace stanze::story::chat
