#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/language/discourse.hpp"
#include "world/language/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

// Finds what a player means among what they can see.
class Nouns {
public:
    Nouns(const State& state, Ref actor, const Discourse& discourse);

    Result<Ref, Refusal> find(WordSpan typed, Verb::Prefers prefers) const;

    // "all but the lamp", "them", "bell, book and candle". With a holder, "all" is what it holds.
    Result<std::vector<Ref>, Refusal> find_many(WordSpan typed, Verb::Prefers prefers,
                                                Ref holder = none) const;

    // Words that find() takes for this and for nothing else.
    std::string words_for(Ref what, Verb::Prefers prefers) const;

    // The one that a word, phrase or number picks from these.
    std::optional<Ref> pick(WordSpan typed, const std::vector<Ref>& candidates) const;

private:
    int score(Ref candidate, WordSpan typed, Verb::Prefers prefers) const;
    std::vector<Ref> best_for(WordSpan typed, Verb::Prefers prefers) const;
    Ref pronoun(const std::string& word) const;
    Refusal unknown(WordSpan typed) const;
    Result<std::vector<Ref>, Refusal> find_all(WordSpan exceptions, Verb::Prefers prefers,
                                               Ref holder) const;

    const State& state_;
    Ref actor_;
    const Discourse& discourse_;
    std::vector<Ref> in_sight_;
};

}  // namespace stanze::world
