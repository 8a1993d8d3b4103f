#pragma once

#include <optional>

#include "world/parser/clause.hpp"
#include "world/words/idiom.hpp"

// These functions read the sentences with which people hand things over and ask about wares.
namespace stanze::world {

// Reads "here's your cheese, Mr Grice" as giving, if the player holds such a thing.
std::optional<Action> read_handing(const State& state, Ref actor, const ParserMemory& memory,
                                   const ClauseReader& reader, const Idiom& idiom,
                                   const Utterance& said);

// Reads "how much is the oil?" as a wish to see the wares of a shop that is in sight.
std::optional<Action> read_price_question(const State& state, Ref actor, const Idiom& idiom,
                                          const Utterance& said);

// Reads it as a look at the thing that it names, where there is no shop.
std::optional<Action> read_look_at_price(const State& state, Ref actor, const Idiom& idiom,
                                         const Utterance& said);

}  // namespace stanze::world
