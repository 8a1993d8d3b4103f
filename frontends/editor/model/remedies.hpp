#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "frontends/editor/model/shapes.hpp"
#include "schema/result.hpp"
#include "world/misunderstanding.hpp"
#include "world/model/world.hpp"

// These functions teach a world the words of a line that it did not understand.
namespace stanze::editor {

// Adds up equal lines, and leaves out those that this world understands. The most frequent come
// first, and those with no word to teach come last.
std::vector<world::MisunderstandingCount> still_misunderstood(
    const world::World& world, std::span<const world::MisunderstandingCount> counts);

struct Remedy {
    enum class Kind : std::uint8_t { synonym, alias, detail };

    Kind kind = Kind::synonym;
    std::string id;  // It is the verb, or whatever gets the name or the detail.
    std::string label;
};

// The likeliest comes first. There are none if the line's words were not kept.
std::vector<Remedy> remedies_for(const world::World& world, const world::Misunderstanding& what);

// Returns the list or map that the remedy adds to.
JsonPath home_of(const Json& root, const Remedy& remedy);

// It fails if the world would get a fault, as when the word has another use.
Result<Json> with_remedy(const Json& root, const std::string& words, const Remedy& remedy);

// Says where in a translation's file the words belong. It is empty if the world file is the place,
// as it is for a language that the world lacks.
std::string advice_on_translation(const world::World& world, const world::Misunderstanding& what,
                                  const Remedy& remedy);

}  // namespace stanze::editor
