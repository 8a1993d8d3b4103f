#pragma once

#include <optional>

#include "world/model/goods.hpp"
#include "world/model/names.hpp"

// These functions read the amounts of counted things that players type.
namespace stanze::world {

struct LeadingAmount {
    Value count;
    WordSpan rest;
};

// Reads the start of "3 buns", "twenty one of the buns", "a bun" or "all the buns". A number past
// the limit is read as one more than the limit.
std::optional<LeadingAmount> leading_amount(WordSpan words, const Tongues& tongues = Tongues{});

// Says whether these words for a counted thing speak of more than one, as "coins" and "money" do.
bool speaks_of_several(const Entity& thing, WordSpan typed, const Tongues& tongues);

}  // namespace stanze::world
