#pragma once

#include <compare>
#include <cstdint>
#include <string>

#include "schema/ids.hpp"
#include "schema/language/language.hpp"

namespace stanze::world {

// The game did not understand a typed line. This holds nothing that may have been meant as speech.
// Only the server knows every player's name, so it has yet to look for those.
struct Misunderstanding {
    enum class Kind : std::uint8_t { verb, noun, place, other };  // The numbers are stored.

    Kind kind = Kind::other;
    Language language;
    EntityId room;
    std::string line;   // It is empty unless it was clearly a command. "…" stands for a part.
    std::string words;  // These are the line's words that were not known, if it has them.
    EntityId thing;     // An unknown verb was meant for this.

    auto operator<=>(const Misunderstanding&) const = default;
};

struct MisunderstandingCount {
    Misunderstanding what;
    std::int64_t count = 0;
};

}  // namespace stanze::world
