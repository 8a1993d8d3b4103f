#pragma once

#include <span>
#include <string>
#include <string_view>

#include "schema/result.hpp"
#include "world/rules/verbs.hpp"

namespace stanze::world {

using WordSpan = std::span<const std::string>;

// A name as the parser compares it: its folded words, without a leading article.
Words noun_phrase(std::string_view name);

// Finds what a player means among what they can see.
class Nouns {
public:
    Nouns(const State& state, Ref actor);

    Result<Ref, Refusal> find(WordSpan typed, Verb::Prefers prefers) const;

private:
    int score(Ref candidate, WordSpan typed, Verb::Prefers prefers) const;

    const State& state_;
    Ref actor_;
    std::vector<Ref> in_sight_;
};

}  // namespace stanze::world
