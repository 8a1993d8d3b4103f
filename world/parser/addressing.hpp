#pragma once

#include <optional>
#include <string_view>

#include "world/matching/sentence.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/parser.hpp"

// These functions read lines that are meant for somebody else to answer or to carry out.
namespace stanze::world {

// What follows "Bram," or "tell Bram to", up to the full stop, is for Bram and not for the speaker.
// If Bram is a player, the whole line is said to him.
std::optional<Reading> read_address(const State& state, Ref actor, const ClauseReader& reader,
                                    const Sentence& sentence);

// Reads "Mara, repair the engine", "tell everyone to report", "order Mara" or "crew".
std::optional<Action> read_order(const State& state, Ref actor, std::string_view line);

// Reads an order for an activity that names nobody. It goes to whoever in earshot suits it best.
std::optional<Action> read_order_to_anybody(const State& state, Ref actor, std::string_view line);

}  // namespace stanze::world
