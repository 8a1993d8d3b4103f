#include <algorithm>
#include <charconv>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/matching/nouns.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/tags.hpp"
#include "world/words/naming.hpp"

// These members of Nouns tell one thing from others like it.
namespace stanze::world {
namespace {

// An ordinal agrees with the name, if the pack says which of its words each gender takes.
std::string ordinal_for(const State& state, Ref what, std::size_t number) {
    const Pack& pack = state.language().pack();
    const auto words = pack.table("ordinals")[std::to_string(number)];
    for (const std::string& place :
         pack.table("offered_ordinals")[name_of(state, what, "gender")]) {
        if (const auto at = static_cast<std::size_t>(place.front() - '1'); at < words.size()) {
            return words[at];
        }
    }
    return ordinal_word(number, state.language());
}

// The words may be adjectives alone, which fit only beside the name's noun.
bool fits_with_endings(const State& state, Ref what, WordSpan typed) {
    Words words(typed.begin(), typed.end());
    if (const Words& name = state[what].phrases.front(); !name.empty()) {
        const bool is_first = lexicon_of(state[what].language).puts_nouns_first();
        words.insert(is_first ? words.begin() : words.end(), is_first ? name.front() : name.back());
    }
    return !typed.empty() && (loose_fit_of(state, what, typed, what) != Fit::no ||
                              loose_fit_of(state, what, words, what) != Fit::no);
}

}  // namespace

std::string Nouns::words_for(Ref what, Verb::Prefers prefers) const {
    begin_command();
    what = state_.kind_of(what);
    if (what == actor_) {
        return tongues_.own().shown(WordClass::self);
    }
    const Words& phrase = state_[what].phrases.front();
    const std::string& name = state_[what].name;
    if (find(phrase, prefers).value_or(none) == what ||
        (!is_ascii(name) && find(text::words(name), prefers).value_or(none) == what)) {
        return name;
    }
    std::size_t number = 0;
    for (const auto& [ref, fit] : matches(phrase)) {
        number += is_as_good(fit, Fit::noun) ? 1 : 0;
        if (state_.kind_of(ref) == what && !state_.is_player(what)) {
            const bool is_plain = is_ascii(name) && state_.language() == in_english;
            return ordinal_for(state_, what, number) + ' ' +
                   (is_plain ? joined(phrase) : name_of(state_, what, "bare"));
        }
    }
    return tag_of(state_, what);
}

std::optional<Ref> Nouns::pick(WordSpan typed, const std::vector<Ref>& candidates) const {
    typed = tongues_.without_article(typed);
    if (typed.size() > 1 && tongues_.is(typed.back(), WordClass::one)) {
        typed = typed.first(typed.size() - 1);
    }
    std::vector<Ref> fitting;
    for (const Fit least : {Fit::whole, Fit::adjectives}) {
        if (fitting.empty()) {
            std::ranges::copy_if(candidates, std::back_inserter(fitting), [&](Ref ref) {
                return is_as_good(fit_of(state_[ref], typed), least);
            });
        }
    }
    // "den roten", "la de hierro"
    if (typed.size() > 1 && tongues_.is(typed[0], WordClass::of) && fitting.empty()) {
        return pick(typed.subspan(1), candidates);
    }
    if (fitting.empty() && state_.language() != in_english) {
        std::ranges::copy_if(candidates, std::back_inserter(fitting),
                             [&](Ref ref) { return fits_with_endings(state_, ref, typed); });
    }
    if (fitting.size() == 1) {
        return fitting.front();
    }
    std::size_t number = typed.size() == 1 ? tongues_.ordinal_of(typed[0]) : 0;
    if (typed.size() == 1 && number == 0) {
        std::from_chars(typed[0].data(), typed[0].data() + typed[0].size(), number);
    }
    return number >= 1 && number <= candidates.size() ? std::optional(candidates[number - 1])
                                                      : std::nullopt;
}

}  // namespace stanze::world
