#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/model/goods.hpp"
#include "world/model/names.hpp"

// These functions turn amounts of counted things into English words, and back.
namespace stanze::world {

// "loaf of bread" is "loaves of bread". An article in front is left out.
std::string plural_of(std::string_view name);

// Returns "no buns", "a bun" or "3 buns". For `several` it is "buns", and for all "some buns".
std::string amount_name(const Entity& thing, Value count);

struct LeadingAmount {
    Value count;
    WordSpan rest;
};

// Reads the start of "3 buns", "twenty one of the buns", "a bun" or "all the buns". A number past
// the limit is read as one more than the limit.
std::optional<LeadingAmount> leading_amount(WordSpan words);

// Says whether these words for a counted thing speak of more than one, as "coins" and "money" do.
bool speaks_of_several(const Entity& thing, WordSpan typed);

}  // namespace stanze::world
