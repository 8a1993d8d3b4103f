#include "world/language/nouns.hpp"

#include <algorithm>
#include <charconv>

#include "world/language/spelling.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

constexpr std::size_t most_choices = 9;

bool is_all(std::string_view word) {
    return word == "all" || word == "everything";
}

}  // namespace

Nouns::Nouns(const State& state, Ref actor, const Discourse& discourse)
    : state_(state), actor_(actor), discourse_(discourse), in_sight_(all_in_sight(state, actor)) {}

// Zero for no match. A noun beats an adjective; then comes what suits the verb; then a whole name.
int Nouns::score(Ref candidate, WordSpan typed, Prefers prefers) const {
    const Fit fit = fit_of(state_[candidate], typed);
    if (fit == Fit::no) {
        return 0;
    }
    const Ref carrier = state_.carrier_of(candidate);
    const bool is_thing = state_[candidate].kind == Kind::thing;
    const bool suits =
        (prefers == Prefers::held && carrier == actor_) ||
        (prefers == Prefers::not_held && is_thing && carrier == none && !state_[candidate].fixed) ||
        (prefers == Prefers::person && !is_thing);
    return 1 + (fit >= Fit::noun ? 4 : 0) + (suits ? 2 : 0) + (fit == Fit::whole ? 1 : 0);
}

std::vector<Ref> Nouns::best_for(WordSpan typed, Prefers prefers) const {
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
    return best;
}

Ref Nouns::pronoun(const std::string& word) const {
    if (word == "me" || word == "myself" || word == "self") {
        return actor_;
    }
    if (word == "it" || word == "that" || word == "them") {
        return discourse_.it != none ? discourse_.it : discourse_.person;
    }
    return word == "him" || word == "her" ? discourse_.person : none;
}

Refusal Nouns::unknown(WordSpan typed) const {
    if (!is_lit(state_, state_.place_of(actor_))) {
        return {too_dark};
    }
    std::vector<std::string_view> known;
    for (const Ref ref : in_sight_) {
        for (const Words& phrase : state_[ref].phrases) {
            known.insert(known.end(), phrase.begin(), phrase.end());
        }
    }
    constexpr std::size_t most_words_to_mend = 4;
    Words mended;
    for (const std::string& word : typed.size() <= most_words_to_mend ? typed : WordSpan{}) {
        mended.emplace_back(nearest(word, known).value_or(word));
    }
    const auto meant = best_for(mended, Prefers::either);
    return {unknown_noun, {}, joined(typed), meant.empty() ? "" : state_[meant.front()].name};
}

Result<Ref, Refusal> Nouns::find(WordSpan typed, Prefers prefers) const {
    if (!typed.empty() && typed.back() == ",") {
        typed = typed.first(typed.size() - 1);
    }
    typed = without_article(typed);
    if (!discourse_.answers.empty() && discourse_.answers.contains(joined(typed))) {
        return discourse_.answers.at(joined(typed));
    }
    std::vector<Ref> best = best_for(typed, prefers);
    if (best.empty() && typed.size() == 1 && pronoun(typed[0]) != none) {
        return pronoun(typed[0]);
    }
    if (best.empty() && typed.size() > 1 && ordinal_of(typed[0]) > 0) {
        best = in_sight_;
        std::erase_if(best,
                      [&](Ref ref) { return fit_of(state_[ref], typed.subspan(1)) < Fit::noun; });
        if (ordinal_of(typed[0]) <= best.size()) {
            return best[ordinal_of(typed[0]) - 1];
        }
        best.clear();
    }
    if (best.empty()) {
        return fail(unknown(typed));
    }
    // No answer could tell two things of one name apart.
    std::vector<Ref> distinct;
    for (const Ref ref : best) {
        const auto is_alike = [&](Ref other) { return state_[other].name == state_[ref].name; };
        if (distinct.size() < most_choices && std::ranges::none_of(distinct, is_alike)) {
            distinct.push_back(ref);
        }
    }
    if (distinct.size() == 1) {
        return distinct.front();
    }
    return refuse(ambiguous, std::move(distinct), joined(typed));
}

Result<std::vector<Ref>, Refusal> Nouns::find_all(WordSpan exceptions, Prefers prefers,
                                                  Ref holder) const {
    std::vector<Ref> left_out;
    if (!exceptions.empty()) {
        auto found = find_many(exceptions, prefers);
        if (!found) {
            return found;
        }
        left_out = std::move(*found);
    }
    std::vector<Ref> all;
    std::ranges::copy_if(in_sight_, std::back_inserter(all), [&](Ref ref) {
        const Ref place = state_.place_of(ref);
        if (state_[ref].kind != Kind::thing || state_[ref].fixed ||
            std::ranges::count(left_out, ref) > 0) {
            return false;
        }
        if (holder != none || prefers == Prefers::held) {
            return place == (holder != none ? holder : actor_);
        }
        return state_.carrier_of(ref) == none &&
               (state_.world().is_room(place) || state_[place].fixed);
    });
    if (all.empty()) {
        return refuse(nothing_for_all);
    }
    return all;
}

// A name may hold "and", so the longest that fits is tried first.
Result<std::vector<Ref>, Refusal> Nouns::find_many(WordSpan typed, Prefers prefers,
                                                   Ref holder) const {
    if (typed.size() == 1 && typed[0] == "them" && discourse_.them.size() > 1) {
        return discourse_.them;
    }
    if (!typed.empty() && is_all(typed[0]) && best_for(typed, prefers).empty()) {
        const bool excepts = typed.size() > 2 && (typed[1] == "but" || typed[1] == "except");
        if (typed.size() == 1 || excepts) {
            return find_all(typed.subspan(excepts ? 2 : 1), prefers, holder);
        }
    }
    const auto is_link = [](std::string_view word) { return word == "and" || word == ","; };
    constexpr std::size_t most_words_in_a_name = 12;
    std::vector<Ref> found;
    while (!typed.empty()) {
        std::size_t size = std::min(typed.size(), most_words_in_a_name);
        const auto shortest = static_cast<std::size_t>(
            std::find_if(typed.begin() + 1, typed.end(), is_link) - typed.begin());
        while (size > shortest && ((size < typed.size() && !is_link(typed[size])) ||
                                   best_for(without_article(typed.first(size)), prefers).empty())) {
            --size;
        }
        size = std::max(size, shortest);
        const auto one = find(typed.first(size), prefers);
        if (!one) {
            return fail(one.error());
        }
        if (std::ranges::count(found, *one) == 0) {
            found.push_back(*one);
        }
        typed = {std::find_if_not(typed.begin() + static_cast<std::ptrdiff_t>(size), typed.end(),
                                  is_link),
                 typed.end()};
    }
    return found;
}

std::string Nouns::words_for(Ref what, Prefers prefers) const {
    if (what == actor_) {
        return "me";
    }
    const Words& phrase = state_[what].phrases.front();
    if (find(phrase, prefers).value_or(none) == what) {
        return state_[what].name;
    }
    const auto namesakes_before =
        std::count_if(in_sight_.begin(), std::ranges::find(in_sight_, what),
                      [&](Ref ref) { return fit_of(state_[ref], phrase) >= Fit::noun; });
    return ordinal_word(static_cast<std::size_t>(namesakes_before) + 1) + ' ' + joined(phrase);
}

std::optional<Ref> Nouns::pick(WordSpan typed, const std::vector<Ref>& candidates) const {
    typed = without_article(typed);
    if (typed.size() > 1 && typed.back() == "one") {
        typed = typed.first(typed.size() - 1);
    }
    std::vector<Ref> fitting;
    for (const Fit least : {Fit::whole, Fit::adjectives}) {
        if (fitting.empty()) {
            std::ranges::copy_if(candidates, std::back_inserter(fitting),
                                 [&](Ref ref) { return fit_of(state_[ref], typed) >= least; });
        }
    }
    if (fitting.size() == 1) {
        return fitting.front();
    }
    std::size_t number = typed.size() == 1 ? ordinal_of(typed[0]) : 0;
    if (typed.size() == 1 && number == 0) {
        std::from_chars(typed[0].data(), typed[0].data() + typed[0].size(), number);
    }
    return number >= 1 && number <= candidates.size() ? std::optional(candidates[number - 1])
                                                      : std::nullopt;
}

}  // namespace stanze::world
