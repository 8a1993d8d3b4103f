#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/model/lexicon.hpp"
#include "world/state/state.hpp"

// These functions judge whether a typed word is safe to show to the world's author.
namespace stanze::world {

struct TypedWord {
    std::string shown;  // It is in lower case, with its accents.
    std::string plain;  // The parser has it so. A hyphen may have become a space.
    bool is_capitalised = false;
    bool ends_clause = false;
};

// Returns nothing for a long line, or for one with anything but letters and plain punctuation. So
// no number, address or quotation gets any further.
std::vector<TypedWord> words_of_plain_line(std::string_view line);

// Such a word belongs in talk between people, as "my" and "teacher" do.
bool is_conversational(const Tongues& tongues, const std::string& word);

// What follows such a word may be a code or a whisper.
bool introduces_a_secret(const std::string& word);

// This is true of those too, of a number, and of anything like an answer or a secret verb.
bool may_be_secret(const World& world, const std::string& word);

// Says whether the author has written it in a description of the room or of what is in sight.
bool is_described(const State& state, Ref actor, const std::string& word);

// Says whether a capital letter tells nothing of whether a word is a name.
bool nouns_have_capitals(Language language);

}  // namespace stanze::world
