#include "world/language/nouns.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "world/rules/perform.hpp"

namespace stanze::world {
namespace {

WordSpan without_article(WordSpan words) {
    const bool has_article = words.size() > 1 && (words[0] == "the" || words[0] == "a" ||
                                                  words[0] == "an" || words[0] == "some");
    return words.subspan(has_article ? 1 : 0);
}

enum class Fit : std::uint8_t { no, adjectives, noun, whole };

Fit fit_of(const Entity& entity, WordSpan typed) {
    const auto any_phrase = [&](auto holds) { return std::ranges::any_of(entity.phrases, holds); };
    const bool knows_all = std::ranges::all_of(typed, [&](const std::string& word) {
        return any_phrase([&](const Words& own) { return std::ranges::count(own, word) > 0; });
    });
    if (!knows_all) {
        return Fit::no;
    }
    if (any_phrase([&](const Words& own) { return std::ranges::equal(own, typed); })) {
        return Fit::whole;
    }
    return any_phrase([&](const Words& own) { return !own.empty() && own.back() == typed.back(); })
               ? Fit::noun
               : Fit::adjectives;
}

}  // namespace

Words noun_phrase(std::string_view name) {
    const Words words = text::words(name);
    const WordSpan phrase = without_article(words);
    return {phrase.begin(), phrase.end()};
}

Nouns::Nouns(const State& state, Ref actor)
    : state_(state), actor_(actor), in_sight_(in_sight_of(state, actor)) {}

// Zero for no match. A noun beats an adjective; then comes what suits the verb; then a whole name.
int Nouns::score(Ref candidate, WordSpan typed, Verb::Prefers prefers) const {
    const Fit fit = fit_of(state_[candidate], typed);
    if (fit == Fit::no) {
        return 0;
    }
    const Ref holder = state_.holder_of(candidate);
    const bool is_thing = state_[candidate].kind == Kind::thing;
    const bool suits = (prefers == Verb::Prefers::held && holder == actor_) ||
                       (prefers == Verb::Prefers::not_held && is_thing && holder == none);
    return 1 + (fit >= Fit::noun ? 4 : 0) + (suits ? 2 : 0) + (fit == Fit::whole ? 1 : 0);
}

Result<Ref, Refusal> Nouns::find(WordSpan typed, Verb::Prefers prefers) const {
    typed = without_article(typed);
    if (typed.size() == 1 && (typed[0] == "me" || typed[0] == "myself")) {
        return actor_;
    }
    std::vector<Ref> best;
    int best_score = 1;
    for (const Ref candidate : in_sight_) {
        const int points = score(candidate, typed, prefers);
        if (points > best_score) {
            best_score = points;
            best.clear();
        }
        if (points == best_score) {
            best.push_back(candidate);
        }
    }
    if (best.empty()) {
        return fail(
            Refusal{Refusal::Reason::unknown_noun, fmt::format("{}", fmt::join(typed, " "))});
    }
    // No answer could tell two things of one name apart.
    if (std::ranges::all_of(best,
                            [&](Ref ref) { return state_[ref].name == state_[best[0]].name; })) {
        return best[0];
    }
    return fail(Refusal{Refusal::Reason::ambiguous, "", std::move(best)});
}

}  // namespace stanze::world
