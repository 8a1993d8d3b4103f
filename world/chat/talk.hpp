#pragma once

#include <span>
#include <string>

#include "schema/language/language.hpp"
#include "world/game.hpp"

// These word speech between people, which reads the same in every kind of game. A player's words
// always come last, after a mark that the narrator never uses, so they cannot pass for another's.
namespace stanze::world::talk {

struct Addressed {
    const PersonView* listener = nullptr;  // It is null if nobody here has that name.
    std::string words;
};

// Finds whom a whisper is for. An NPC's name may have several words, and one of them will do.
Addressed find_listener(const Speech& whisper, std::span<const PersonView> present);

Notification said(const PersonView& speaker, const EntityId& room, const std::string& words,
                  Language language);
Notification emoted(const PersonView& speaker, const EntityId& room, const std::string& words,
                    Language language);
Notification whispered(const PersonView& speaker, const PersonView& listener,
                       const std::string& words, Language language);

}  // namespace stanze::world::talk
