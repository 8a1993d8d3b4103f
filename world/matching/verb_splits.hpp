#pragma once

#include <functional>
#include <string>

#include "world/model/names.hpp"

// These functions find the verb among the words of a command, however the language places it.
namespace stanze::world {

struct VerbSeeker {
    // Both are given an infinitive with its particles. The second also gets the other words, with
    // any pronouns that were part of the verb, and returns true to end the search.
    std::function<bool(const std::string& phrase)> is_verb;
    std::function<bool(const std::string& phrase, WordSpan rest)> visit;
};

// Tries the likeliest split first, and returns whether the seeker has ended the search.
bool for_each_verb_split(WordSpan words, const Lexicon& lexicon, const VerbSeeker& seeker);

}  // namespace stanze::world
