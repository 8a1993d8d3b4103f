#pragma once

#include <cstddef>
#include <optional>

#include "world/rules/action.hpp"
#include "world/words/idiom.hpp"

// These functions find whom a player's words are for.
namespace stanze::world {

// What is said starts with a courtesy of this kind, which lasts up to `end`.
struct Courtesy {
    Remark kind = Remark::plain;
    std::size_t end = 0;
};

Courtesy courtesy_in(const Idiom& idiom, WordSpan words);

// Returns the one other person within earshot whom the words name, or none.
Ref person_called(const State& state, Ref actor, const Idiom& idiom, WordSpan name);

// The words from `first` up to `last` are the name of the one who is spoken to.
struct Address {
    Ref whom = none;
    std::size_t first = 0;
    std::size_t last = 0;
};

// Finds a name that is set off as in "Pip, …", "hello Pip" or "…, Pip?". One that is only talked
// about, as in "Pip has it", addresses nobody.
std::optional<Address> address_in(const State& state, Ref actor, const Idiom& idiom,
                                  const Utterance& said);

// Returns the name by which the person is spoken to.
std::string name_in_speech(const State& state, Ref person);

// Counts from 1 to the first of a mind's answers that has a keyword among the words, or gives 0.
std::size_t answer_with_keyword(const State& state, Ref npc, std::string_view words);

// Says whether the words name something that a shop sells.
bool mentions_ware(const State& state, Ref keeper, const Idiom& idiom, WordSpan words);
Action listing_of_wares(const State& state, Ref keeper);

// A character with nothing to say, such as a cat, is given no stock words either.
bool is_talkative(const State& state, Ref character);

}  // namespace stanze::world
