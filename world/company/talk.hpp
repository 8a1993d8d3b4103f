#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "schema/protocol/view.hpp"
#include "world/game.hpp"

// Speech between people, which reads the same in every kind of game. A player's words always come
// last, after a mark that the narrator never uses, so they cannot pass for anybody else's.
namespace stanze::world::talk {

struct Addressed {
    const PersonView* listener = nullptr;  // Null if nobody here has that name.
    std::string_view name;                 // As it was typed.
    std::string_view words;
};

// Splits "NAME TEXT". The name may have several words, or be one word of a longer name.
Addressed split_address(std::string_view text, std::span<const PersonView> present);

Telling said(const PersonView& speaker, const EntityId& room, const std::string& words);
Telling emoted(const PersonView& speaker, const EntityId& room, const std::string& words);
Telling whispered(const PersonView& speaker, const PersonView& listener, const std::string& words);

}  // namespace stanze::world::talk
