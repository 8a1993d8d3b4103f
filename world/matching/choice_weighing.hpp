#pragma once

#include <span>

#include "world/matching/choice_matching.hpp"

namespace stanze::world {

// Finds the alternative that a sentence has clearly most in common with, though it is put in other
// words. This is for a sentence that repeats none of them.
ChoiceMatch weigh_choices(const Idiom& idiom, std::span<const Alternative> alternatives,
                          const Utterance& typed, const Entity* listener);

// Says whether a sentence asks somebody to do, give or allow something.
bool is_request(const Idiom& idiom, const Utterance& said);

}  // namespace stanze::world
