#pragma once

#include "world/chat/occupancy.hpp"

// Players who share nothing else, as in a story or in the lobby, still hear and see this of others.
namespace stanze::world::chat {

Notification to(const EntityId& listener, Event event);

Outcome speak(const Occupancy& occupancy, const EntityId& speaker, const Speech& speech);

// Tells the others in the room where the character is now.
Notification announce(const Occupancy& occupancy, const EntityId& character, EventKind kind,
                      std::string_view deed);

// Returns nothing if the character is alone.
std::optional<Event> others_here(const Occupancy& occupancy, const EntityId& character);

// The answer names no rooms, which would give the story away.
Event who(const Occupancy& occupancy, const EntityId& character);

}  // namespace stanze::world::chat
