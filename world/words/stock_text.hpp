#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stanze::world {

// A StockText is a sentence that Stanze words, unless a world has its own under that key. A key
// that ends in ".others" is for onlookers, and one in ".you" for the player whom it happens to.
//
// "{actor}", "{thing}", "{target}" and "{person}" are names with their article, such as "the lamp".
// With a capital, as in "{Thing}", they begin a sentence. The caller gives any other blank.
struct StockText {
    std::string_view key;
    std::string text;  // It is the English one, as an author would write it.
};

// Returns every stock text, in the order of the manual.
std::span<const StockText> stock_texts();
const StockText* find_stock_text(std::string_view key);

// Returns the blanks that an author's text may have in its place, besides the placeholders that any
// text may have.
std::vector<std::string> blanks_of(const StockText& row);

// This allows for a capital and a form, as in "Thing_dative".
bool may_have_blank(const StockText& row, std::string_view written);

// Returns the key under which an author words this text for the number 1. It is mostly empty.
const std::string& key_for_one(std::string_view key);

// Says whether it is ever about a thing, so that a thing can have its own.
bool is_about_a_thing(const StockText& row);

}  // namespace stanze::world
