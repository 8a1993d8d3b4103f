#include <algorithm>

#include "world/language/nouns.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/lists.hpp"
#include "world/state/wares.hpp"

// These members of Nouns read what names more than one thing.
namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

bool joins_a_list(std::string_view word) {
    return word == "and" || word == ",";
}

bool is_word_for_except(std::string_view word) {
    return word == "but" || word == "except";
}

std::vector<Mention> without(std::vector<Mention> things, const std::vector<Mention>& others) {
    if (!others.empty()) {
        std::vector<Ref> left_out = transformed(others, &Mention::thing);
        std::ranges::sort(left_out);
        std::erase_if(things, [&](const Mention& mention) {
            return std::ranges::binary_search(left_out, mention.thing);
        });
    }
    return things;
}

}  // namespace

// Returns the things that "keys", "all the keys" or "every key" speaks of.
std::vector<Ref> Nouns::of_kind(WordSpan typed) const {
    const bool says_all = typed.size() > 1 && is_word_for_all(typed[0]);
    if (says_all) {
        typed = typed.subspan(typed.size() > 2 && typed[1] == "of" ? 2 : 1);
    }
    typed = without_article(typed);
    std::vector<Ref> things;
    const auto gather = [&](WordSpan words, Fit least) {
        for (const auto& [ref, fit] : matches(words)) {
            if (is_as_good(fit, least) && state_[ref].kind == Kind::thing) {
                things.push_back(ref);
            }
        }
    };
    Words words(typed.begin(), typed.end());
    for (std::string& singular : lexicon_of(in_english).singulars_of(typed.back())) {
        words.back() = std::move(singular);
        gather(words, Fit::noun);
    }
    if (says_all && things.empty()) {
        gather(typed, Fit::adjectives);
    }
    return things;
}

std::vector<Ref> Nouns::within_all(const std::vector<Ref>& things, Prefers prefers,
                                   Ref holder) const {
    count_work(things.size());
    return filtered(things, [&](Ref ref) {
        const Ref place = state_.place_of(ref);
        if (state_[ref].kind != Kind::thing || state_[ref].fixed || place == none) {
            return false;
        }
        if (holder != none || prefers == Prefers::held) {
            return place == (holder != none ? holder : actor_);
        }
        const Ref seller = state_.is_pile(ref) ? seller_within(state_, place, state_.kind_of(ref))
                                               : seller_of(state_, ref);
        return state_.carrier_of(ref) == none && seller == none &&
               (state_.world().is_room(place) || state_[place].fixed);
    });
}

std::vector<Mention> Nouns::mentions_of(const std::vector<Ref>& things) const {
    return transformed(things, [&](Ref ref) {
        return state_.is_pile(ref) ? Mention{state_.kind_of(ref), every_one, state_.place_of(ref)}
                                   : Mention{ref};
    });
}

// Reads "coins", "3 coins" or "all the coins". It is empty if the words are about no counted thing.
std::optional<Mentions> Nouns::find_counted(WordSpan typed, Prefers prefers) const {
    if (state_.world().counted_things.empty()) {
        return std::nullopt;
    }
    // A name such as "3 iron" has no amount in it.
    const LeadingAmount amount =
        matches(typed).empty() ? leading_amount(typed).value_or(LeadingAmount{}) : LeadingAmount{};
    const bool has_amount = !amount.rest.empty() && amount.rest.size() < typed.size();
    const WordSpan name = has_amount ? amount.rest : typed;
    const auto found = find(name, prefers);
    const std::vector<Ref> kinds = found ? std::vector{*found} : found.error().about;
    const auto is_counted = [&](Ref ref) { return state_[ref].counted != nullptr; };
    if (kinds.empty() || !std::ranges::all_of(kinds, is_counted)) {
        // "3 buns" is refused for its noun, and not for its number.
        const bool lacks_noun =
            !found && kinds.empty() && has_amount && amount.count > 1 && amount.count != every_one;
        return lacks_noun ? std::optional<Mentions>(fail(found.error())) : std::nullopt;
    }
    const Value unsaid = speaks_of_several(state_[kinds.front()], name) ? several : 0;
    const Value count = has_amount ? amount.count : unsaid;
    if (has_amount && count == 0) {
        return Mentions(refuse(needs_number, {kinds.front()}));
    }
    if (!found && (count < several || (prefers != Prefers::held && prefers != Prefers::not_held))) {
        return Mentions(fail(found.error()));
    }
    return transformed(kinds, [&](Ref kind) { return Mention{kind, count}; });
}

Result<Mention, Refusal> Nouns::find_lot(WordSpan typed, Prefers prefers) const {
    if (const auto counted = find_counted(typed, prefers)) {
        return counted->map([](const std::vector<Mention>& some) { return some.front(); });
    }
    return find(typed, prefers).map([](Ref one) { return Mention{one}; });
}

// Reads one item of a list.
Mentions Nouns::find_some(WordSpan typed, Prefers prefers, Ref holder) const {
    const bool is_named = !matches(without_article(typed)).empty();
    if (!is_named && !is_overworked() && typed.size() == 1 &&
        (typed[0] == "all" || typed[0] == "everything")) {
        return mentions_of(within_all(in_sight_, prefers, holder));
    }
    if (auto counted = find_counted(typed, prefers)) {
        return std::move(*counted);
    }
    std::vector<Ref> kind = is_named || is_overworked() ? std::vector<Ref>{} : of_kind(typed);
    if (kind.empty()) {
        return find(typed, prefers).map([](Ref one) { return std::vector{Mention{one}}; });
    }
    if (prefers != Prefers::held && prefers != Prefers::not_held) {
        return mentions_of(kind);
    }
    // If none suits the verb, trying each either takes it first or says why not.
    std::vector<Ref> suitable = within_all(kind, prefers, holder);
    return mentions_of(suitable.empty() && holder == none ? kind : suitable);
}

// A name may hold "and", so the longest that fits is tried first.
Mentions Nouns::find_listed(WordSpan typed, Prefers prefers, Ref holder) const {
    constexpr std::size_t most_words_in_a_name = 12;
    std::vector<Mention> found;
    while (!typed.empty()) {
        std::size_t size = std::min(typed.size(), most_words_in_a_name);
        const auto shortest = static_cast<std::size_t>(
            std::find_if(typed.begin() + 1, typed.end(), joins_a_list) - typed.begin());
        while (size > shortest && ((size < typed.size() && !joins_a_list(typed[size])) ||
                                   matches(without_article(typed.first(size))).empty())) {
            --size;
        }
        size = std::max(size, shortest);
        auto some = find_some(typed.first(size), prefers, holder);
        if (!some) {
            return some;
        }
        count_work(found.size());
        std::ranges::copy(without(std::move(*some), found), std::back_inserter(found));
        typed = {std::find_if_not(typed.begin() + static_cast<std::ptrdiff_t>(size), typed.end(),
                                  joins_a_list),
                 typed.end()};
    }
    return found;
}

Mentions Nouns::find_many(WordSpan typed, Prefers prefers, Ref holder) const {
    if (typed.size() == 1 && typed[0] == "them" && memory_.them.size() > 1) {
        return transformed(memory_.them, [&](Ref thing) {
            return Mention{thing, state_[thing].counted ? several : 0};
        });
    }
    const auto but =
        static_cast<std::size_t>(std::ranges::find_if(typed, is_word_for_except) - typed.begin());
    const bool excepts =
        but + 1 < typed.size() && is_word_for_all(typed[0]) && matches(typed).empty();
    auto found = find_listed(excepts ? typed.first(but) : typed, prefers, holder);
    if (found && excepts) {
        auto left_out = find_listed(typed.subspan(but + 1), prefers, none);
        if (!left_out) {
            return left_out;
        }
        found = without(std::move(*found), *left_out);
    }
    if (found && found->empty() && !typed.empty()) {
        return refuse(nothing_for_all);
    }
    return found;
}

}  // namespace stanze::world
