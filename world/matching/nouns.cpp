#include "world/matching/nouns.hpp"

#include <algorithm>
#include <ranges>

#include "schema/text/text.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/tags.hpp"
#include "world/rules/absence.hpp"
#include "world/state/sight.hpp"
#include "world/state/wares.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

constexpr std::size_t most_choices = 9;

std::vector<Ref> all_to_be_named(const State& state, Ref actor) {
    std::vector<Ref> all = all_in_sight(state, actor);
    for (const Ref keeper : state.shopkeepers()) {
        if (!is_keeper_in_sight(state, actor, keeper)) {
            continue;
        }
        // One that is sold out may be asked for too.
        for (const Price& price : state[keeper].shop->sells) {
            if (state[price.thing].counted || (is_in_stock(state, keeper, price.thing) &&
                                               !is_in_sight(state, actor, price.thing))) {
                all.push_back(price.thing);
            }
        }
    }
    return all;
}

std::string key_of(WordSpan typed, Leniency leniency) {
    return joined(typed).append(index_of(leniency), '\n');
}

}  // namespace

Nouns::Nouns(const State& state, Ref actor, const ParserMemory& memory)
    : state_(state),
      actor_(actor),
      memory_(memory),
      tongues_(state.language(), state.world().language),
      in_sight_(all_to_be_named(state, actor)) {}

void Nouns::count_work(std::size_t amount) const {
    work_ += amount;
    state_.count_work(amount);
}

bool Nouns::is_overworked() const {
    constexpr std::size_t allowance = 20'000;
    constexpr std::size_t most_passes = 3;
    return work_ > allowance + (most_passes * in_sight_.size());
}

// A player goes by their whole name, and only if the world has no use for it.
const std::vector<Nouns::Match>& Nouns::exact_matches(WordSpan typed) const {
    static const std::vector<Match> nothing;
    constexpr std::size_t filtered_for_one_look = 64;
    std::string phrase = joined(typed);
    if (const auto known = matches_.find(phrase); known != matches_.end()) {
        return known->second;
    }
    if (is_overworked() || typed.empty()) {
        return nothing;
    }
    // A word keeps its accents only if they tell two names apart.
    const WordSpan spelt = typed;
    const Words plain = is_ascii(phrase) ? Words{} : text::plain_words(phrase);
    typed = plain.size() == typed.size() ? WordSpan(plain) : typed;
    std::vector<Match>& found = matches_[std::move(phrase)];
    std::vector<Match> players;
    const std::uint64_t filter = word_filter_of(typed);
    for (const Ref ref : in_sight_) {
        const Fit fit = state_.may_be_called(ref, filter) ? fit_of(state_[ref], typed) : Fit::no;
        if (fit != Fit::no && !state_.is_player(ref)) {
            found.push_back({ref, fit});
        } else if (fit == Fit::whole) {
            players.push_back({ref, fit});
        }
    }
    // The pronoun "la" does not mean "la cuerda de la campana".
    if (typed.size() == 1 && !found.empty() && state_.language() != in_english &&
        tongues_.is_grammar(typed[0])) {
        std::erase_if(found, [](const Match& match) { return match.fit != Fit::whole; });
    }
    count_work(found.size() + (in_sight_.size() / filtered_for_one_look));
    if (found.empty() && !players.empty() && !is_name_taken(state_, actor_, typed)) {
        found = std::move(players);
    }
    if (found.size() > 1 || !std::ranges::equal(spelt, typed)) {
        keep_those_spelt_so(found, spelt, typed);
    }
    return found;
}

// "papa" may mean "papá", but not while a "papa" is there too.
void Nouns::keep_those_spelt_so(std::vector<Match>& found, WordSpan typed, WordSpan plain) const {
    const bool has_accents = !std::ranges::equal(typed, plain);
    if (!has_accents && std::ranges::all_of(found, [&](const Match& match) {
            return is_ascii(state_[match.ref].name);
        })) {
        return;
    }
    for (std::size_t at = 0; at < typed.size(); ++at) {
        const auto spelling = [&](const Match& match) {
            return spelling_in(state_[match.ref].name, plain[at]);
        };
        if (typed[at] != plain[at] || std::ranges::count(found, typed[at], spelling) > 0) {
            std::erase_if(found, [&](const Match& match) {
                const std::string own = spelling(match);
                return !own.empty() && own != typed[at];
            });
        }
    }
}

const std::vector<Nouns::Match>& Nouns::matches(WordSpan typed) const {
    constexpr std::size_t most_names_to_try = 200;
    constexpr std::size_t most_words_in_a_name = 8;
    const std::vector<Match>& exact = exact_matches(typed);
    if (!exact.empty() || leniency_ == Leniency::strict || typed.empty() ||
        typed.size() > most_words_in_a_name || is_overworked() ||
        (typed.size() == 1 && tongues_.is_grammar(typed[0]))) {
        return exact;
    }
    const auto [found, is_new] = matches_.try_emplace(key_of(typed, leniency_));
    // The "silver key" that lies elsewhere is not the key that is here.
    if (is_new && leniency_ == Leniency::guesses &&
        std::ranges::any_of(state_.maybe_called(typed),
                            [&](Ref ref) { return fit_of(state_[ref], typed) != Fit::no; })) {
        return found->second;
    }
    for (const Ref ref : in_sight_ | std::views::take(is_new ? most_names_to_try : 0)) {
        const Fit fit = state_.is_player(ref)
                            ? Fit::no
                            : loose_fit_of(state_, ref, typed, state_.place_of(actor_), leniency_);
        if (fit != Fit::no) {
            found->second.push_back({ref, fit});
        }
        state_.count_work(1);
    }
    return found->second;
}

bool Nouns::is_name(WordSpan typed) const {
    return std::ranges::any_of(matches(tongues_.without_article(typed)),
                               [](const Match& match) { return is_as_good(match.fit, Fit::noun); });
}

// A noun beats an adjective; then comes what suits the verb; then a whole name.
int Nouns::score(const Match& match, Prefers prefers) const {
    const auto [candidate, fit] = match;
    const Ref carrier = state_.carrier_of(candidate);
    const bool is_thing = state_[candidate].kind == Kind::thing;
    const bool suits =
        (prefers == Prefers::held && carrier == actor_) ||
        (prefers == Prefers::not_held && is_thing && carrier == none && !state_[candidate].fixed) ||
        (prefers == Prefers::person && !is_thing);
    return (is_as_good(fit, Fit::noun) ? 4 : 0) + (suits ? 2 : 0) + (fit == Fit::whole ? 1 : 0);
}

// No answer could tell two things of one name apart, so the first stands for all.
std::vector<Ref> Nouns::apart(const std::vector<Match>& matches, Prefers prefers) const {
    std::vector<Ref> best;
    int best_score = 0;
    for (const Match& match : matches) {
        const int points = score(match, prefers);
        if (points > best_score) {
            best_score = points;
            best.clear();
        }
        const Ref thing = state_.kind_of(match.ref);
        const auto is_alike = [&](Ref other) { return state_[other].name == state_[thing].name; };
        if (points == best_score && best.size() < most_choices &&
            std::ranges::none_of(best, is_alike)) {
            best.push_back(thing);
        }
    }
    return best;
}

const std::vector<Ref>& Nouns::best_for(WordSpan typed, Prefers prefers) const {
    static const std::vector<Ref> nothing;
    const std::vector<Match>& found = matches(typed);
    if (found.empty()) {
        return nothing;
    }
    const auto [best, is_new] = best_.try_emplace({key_of(typed, leniency_), prefers});
    if (is_new) {
        best->second = apart(found, prefers);
    }
    return best->second;
}

// It tries a tag, a pronoun and an ordinal.
Ref Nouns::find_otherwise(WordSpan typed) const {
    if (typed.size() == 1) {
        const Ref tagged = state_.kind_of(find_tagged(state_, actor_, typed[0]));
        const bool is_known = tagged != none && (is_in_sight(state_, actor_, tagged) ||
                                                 absent_keeper_of(state_, tagged) != none);
        return is_known ? tagged : pronoun(typed[0]);
    }
    // "second key", "la llave segunda"
    const bool is_last =
        !typed.empty() && tongues_.own().puts_nouns_first() && tongues_.ordinal_of(typed[0]) == 0;
    std::size_t number = typed.empty() ? 0 : tongues_.ordinal_of(is_last ? typed.back() : typed[0]);
    if (number > 0) {
        for (const auto& [ref, fit] : matches(typed.subspan(is_last ? 0 : 1, typed.size() - 1))) {
            if (is_as_good(fit, Fit::noun) && --number == 0) {
                return state_.kind_of(ref);
            }
        }
    }
    return none;
}

std::vector<Ref> Nouns::kept_by_absent(WordSpan typed) const {
    const std::vector<Ref>& kept = kept_ ? *kept_ : kept_.emplace(things_kept_by_absent(state_));
    const std::uint64_t filter = word_filter_of(typed);
    std::vector<Match> found;
    for (const Ref thing : kept) {
        const Fit fit =
            state_.may_be_called(thing, filter) ? fit_of(state_[thing], typed) : Fit::no;
        if (is_as_good(fit, Fit::noun)) {
            found.push_back({thing, fit});
        }
        // "take the key from Bo"
        if (const Ref holder = state_.place_of(thing);
            state_.is_player(holder) && state_.may_be_called(holder, filter) &&
            fit_of(state_[holder], typed) == Fit::whole) {
            found.push_back({holder, Fit::adjectives});
        }
    }
    count_work(found.size());
    return apart(found, Prefers::either);
}

Refusal Nouns::unknown(WordSpan typed) const {
    constexpr std::size_t most_words_to_mend = 4;
    constexpr std::size_t most_names_to_try = 200;
    constexpr std::size_t most_comparisons = 10'000;
    for (const Ref ref : state_.maybe_characters_at(state_.place_of(actor_))) {
        if (state_.is_player(ref) && std::ranges::equal(state_[ref].phrases.front(), typed)) {
            return {unknown_noun, {}, joined(typed), tag_of(state_, ref)};
        }
    }
    if (!is_lit(state_, state_.place_of(actor_))) {
        return {too_dark};
    }
    // Most readings that fail are followed by one that works, and the last is a lenient one.
    if (leniency_ == Leniency::strict) {
        return {unknown_noun, {}, joined(typed)};
    }
    std::vector<std::string_view> known;
    for (const Ref ref : in_sight_ | std::views::take(most_names_to_try)) {
        for (const Words& phrase : state_[ref].phrases) {
            known.insert(known.end(), phrase.begin(), phrase.end());
        }
    }
    Words mended;
    const bool is_worth_it =
        typed.size() <= most_words_to_mend && spellings_compared_ < most_comparisons;
    for (const std::string& word : is_worth_it ? typed : WordSpan{}) {
        const auto meant = likeliest_slip(word, known);
        mended.emplace_back(meant ? known[*meant] : word);
        spellings_compared_ += known.size();
        state_.count_work(known.size());
    }
    const std::vector<Ref>& meant = best_for(mended, Prefers::either);
    return {unknown_noun, {}, joined(typed), meant.empty() ? "" : state_[meant.front()].name};
}

Result<Ref, Refusal> Nouns::find(WordSpan typed, Prefers prefers) const {
    if (!typed.empty() && typed.back() == ",") {
        typed = typed.first(typed.size() - 1);
    }
    typed = tongues_.without_article(typed);
    if (!memory_.answers.empty() && memory_.answers.contains(joined(typed))) {
        return memory_.answers.at(joined(typed));
    }
    if (const std::vector<Match>& found = matches(typed); found.size() == 1) {
        return state_.kind_of(found.front().ref);
    }
    std::vector<Ref> best = best_for(typed, prefers);
    if (best.empty()) {
        if (is_overworked()) {
            return refuse(too_many_names);
        }
        if (const Ref found = find_otherwise(typed); found != none) {
            return found;
        }
        best = kept_by_absent(typed);
    }
    if (best.size() == 1) {
        return best.front();
    }
    return best.empty() ? fail(unknown(typed)) : refuse(ambiguous, std::move(best), joined(typed));
}

}  // namespace stanze::world
