#include <algorithm>

#include "schema/text/text.hpp"
#include "world/matching/nouns.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/state/sight.hpp"
#include "world/words/naming.hpp"

// These members of Nouns find what a pronoun stands for.
namespace stanze::world {
namespace {

// A name in another language, or a person's that gives nothing away, may have any gender.
bool agrees(const State& state, Ref what, const Tongues& tongues, const std::string& pronoun) {
    if (state.is_player(what) || state[what].language != state.language() ||
        (state[what].kind == Kind::character &&
         agreement_of(state[what]).gender == Gender::unknown)) {
        return true;
    }
    if (name_of(state, what, "number") == "plural") {
        return tongues.is(pronoun, WordClass::them);
    }
    const std::string gender = name_of(state, what, "gender");
    return tongues.is(pronoun, gender == "m"
                                   ? WordClass::masculine
                                   : (gender == "f" ? WordClass::feminine : WordClass::neuter));
}

// After "toma el queso", "lo" is the "cuña de queso". A word that names another thing
// better is about that one, as "baúl" is beside the "llave del baúl".
bool agrees_as_typed(const State& state, Ref what, const ParserMemory& memory,
                     const Tongues& tongues, const std::string& pronoun) {
    const Entity& entity = state[what];
    return std::ranges::any_of(
        text::plain_words(memory.last_command), [&](const std::string& word) {
            const Fit fit = fit_of(entity, {&word, 1});
            const auto fits_better = [&](Ref other) {
                return !is_as_good(fit, fit_of(state[other], {&word, 1}));
            };
            if (tongues.is_grammar(word) || fit == Fit::no || !tongues.own().puts_nouns_first() ||
                std::ranges::any_of(memory.lately, fits_better)) {
                return false;
            }
            Entity called;
            called.name = word;
            called.language = entity.language;
            const auto [gender, is_plural] = agreement_of(called);
            return is_plural == tongues.is(pronoun, WordClass::them) &&
                   tongues.is(pronoun, gender == Gender::feminine ? WordClass::feminine
                                                                  : WordClass::masculine);
        });
}

}  // namespace

Ref Nouns::pronoun(const std::string& word) const {
    const auto is = [&](WordClass kind) { return tongues_.is(word, kind); };
    if (is(WordClass::self)) {
        return actor_;
    }
    const bool has_gender =
        is(WordClass::masculine) || is(WordClass::feminine) || is(WordClass::neuter);
    for (const Ref ref : has_gender ? std::span(memory_.lately) : std::span<const Ref>{}) {
        const bool is_near = ref == memory_.lately.front() || is_in_sight(state_, actor_, ref);
        if (is_near && (!is(WordClass::person) || state_[ref].kind == Kind::character) &&
            (agrees(state_, ref, tongues_, word) ||
             agrees_as_typed(state_, ref, memory_, tongues_, word))) {
            return ref;
        }
    }
    // The player may be thinking of another word for it, of another gender.
    if (is(WordClass::person)) {
        return memory_.person != none || state_.language() == in_english ? memory_.person
                                                                         : memory_.it;
    }
    if (has_gender || is(WordClass::it) || is(WordClass::them)) {
        return memory_.it != none ? memory_.it : memory_.person;
    }
    return none;
}

// After "open the chest", "take it" and "look at them" are about what is in it.
std::vector<Ref> Nouns::revealed_as(const std::string& word, Verb::Prefers prefers) const {
    const Ref holder = memory_.it;
    if (!memory_.has_looked_inside || holder == none || pronoun(word) != holder) {
        return {};
    }
    const bool is_to_be_held = prefers == Verb::Prefers::not_held && state_[holder].fixed;
    const bool is_other_number = state_.language() == in_english &&
                                 tongues_.is(word, WordClass::them) &&
                                 name_of(state_, holder, "number") != "plural";
    return is_to_be_held || is_other_number
               ? filtered(in_sight_, [&](Ref ref) { return state_.place_of(ref) == holder; })
               : std::vector<Ref>{};
}

}  // namespace stanze::world
