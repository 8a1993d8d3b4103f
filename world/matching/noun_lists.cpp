#include <algorithm>

#include "world/matching/nouns.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/lists.hpp"
#include "world/state/wares.hpp"

// These members of Nouns read what names more than one thing.
namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

std::vector<NamedLot> without(std::vector<NamedLot> things, const std::vector<NamedLot>& others) {
    if (!others.empty()) {
        std::vector<Ref> left_out = transformed(others, &NamedLot::thing);
        std::ranges::sort(left_out);
        std::erase_if(things, [&](const NamedLot& lot) {
            return std::ranges::binary_search(left_out, lot.thing);
        });
    }
    return things;
}

}  // namespace

// Returns the things that "keys", "all the keys" or "every key" speaks of.
std::vector<Ref> Nouns::of_kind(WordSpan typed) const {
    const bool says_all = typed.size() > 1 && is_word_for_all(typed[0], state_.language());
    if (says_all) {
        typed = typed.subspan(typed.size() > 2 && tongues_.is(typed[1], WordClass::of) ? 2 : 1);
    }
    typed = tongues_.without_article(typed);
    std::vector<Ref> things;
    const auto gather = [&](WordSpan words, Fit least) {
        for (const auto& [ref, fit] : matches(words)) {
            if (is_as_good(fit, least) && state_[ref].kind == Kind::thing &&
                (things.empty() || leniency_ == Leniency::strict ||
                 std::ranges::count(things, ref) == 0)) {
                things.push_back(ref);
            }
        }
    };
    Words words(typed.begin(), typed.end());
    const std::size_t noun = tongues_.own().puts_nouns_first() ? 0 : typed.size() - 1;
    for (std::string& singular : tongues_.singulars_of(typed[noun])) {
        words[noun] = std::move(singular);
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

std::vector<NamedLot> Nouns::lots_of(const std::vector<Ref>& things) const {
    return transformed(things, [&](Ref ref) {
        return state_.is_pile(ref) ? NamedLot{state_.kind_of(ref), every_one, state_.place_of(ref)}
                                   : NamedLot{ref};
    });
}

// Reads "coins", "3 coins" or "all the coins". It is empty if the words are about no counted thing.
std::optional<NamedLots> Nouns::find_counted(WordSpan typed, Prefers prefers) const {
    if (state_.world().counted_things.empty()) {
        return std::nullopt;
    }
    // A name such as "3 iron" has no amount in it.
    const LeadingAmount amount = exact_matches(typed).empty()
                                     ? leading_amount(typed, tongues_).value_or(LeadingAmount{})
                                     : LeadingAmount{};
    const bool has_amount = !amount.rest.empty() && amount.rest.size() < typed.size();
    const WordSpan name = has_amount ? amount.rest : typed;
    const auto found = find(name, prefers);
    const std::vector<Ref> kinds = found ? std::vector{*found} : found.error().about;
    const auto is_counted = [&](Ref ref) { return state_[ref].counted != nullptr; };
    if (kinds.empty() || !std::ranges::all_of(kinds, is_counted)) {
        // "3 buns" is refused for its noun, and not for its number.
        const bool lacks_noun =
            !found && kinds.empty() && has_amount && amount.count > 1 && amount.count != every_one;
        return lacks_noun ? std::optional<NamedLots>(fail(found.error())) : std::nullopt;
    }
    const Value unsaid = speaks_of_several(state_[kinds.front()], name, tongues_) ? several : 0;
    const Value count = has_amount ? amount.count : unsaid;
    if (has_amount && count == 0) {
        return NamedLots(refuse(needs_number, {kinds.front()}));
    }
    if (!found && (count < several || (prefers != Prefers::held && prefers != Prefers::not_held))) {
        return NamedLots(fail(found.error()));
    }
    return transformed(kinds, [&](Ref kind) { return NamedLot{kind, count}; });
}

Result<NamedLot, Refusal> Nouns::find_lot(WordSpan typed, Prefers prefers) const {
    if (const auto counted = find_counted(typed, prefers)) {
        return counted->map([](const std::vector<NamedLot>& some) { return some.front(); });
    }
    return find(typed, prefers).map([](Ref one) { return NamedLot{one}; });
}

// Reads one item of a list.
NamedLots Nouns::find_some(WordSpan typed, Prefers prefers, Ref holder) const {
    const bool is_named = !exact_matches(tongues_.without_article(typed)).empty();
    if (!is_named && !is_overworked() && typed.size() == 1 &&
        tongues_.is(typed[0], WordClass::all)) {
        return lots_of(within_all(in_sight_, prefers, holder));
    }
    if (auto counted = find_counted(typed, prefers)) {
        return std::move(*counted);
    }
    std::vector<Ref> kind = is_named || is_overworked() ? std::vector<Ref>{} : of_kind(typed);
    if (kind.empty()) {
        return find(typed, prefers).map([](Ref one) { return std::vector{NamedLot{one}}; });
    }
    if (prefers != Prefers::held && prefers != Prefers::not_held) {
        return lots_of(kind);
    }
    // If none suits the verb, trying each either takes it first or says why not.
    std::vector<Ref> suitable = within_all(kind, prefers, holder);
    return lots_of(suitable.empty() && holder == none ? kind : suitable);
}

// The "y" of "treinta y dos" is no link.
std::size_t Nouns::next_link(WordSpan typed, std::size_t from) const {
    const auto is_number = [&](std::size_t at) {
        return at < typed.size() && tongues_.own().number_of(typed[at]) > 0;
    };
    while (from < typed.size() && typed[from] != "," &&
           (!tongues_.is(typed[from], WordClass::also) ||
            (from > 0 && is_number(from - 1) && is_number(from + 1)))) {
        ++from;
    }
    return from;
}

// A name may hold "and", so the longest that fits is tried first.
NamedLots Nouns::find_listed(WordSpan typed, Prefers prefers, Ref holder) const {
    constexpr std::size_t most_words_in_a_name = 12;
    std::vector<NamedLot> found;
    while (!typed.empty()) {
        std::size_t size = std::min(typed.size(), most_words_in_a_name);
        const std::size_t shortest = next_link(typed, 1);
        while (size > shortest && (next_link(typed, size) != size ||
                                   matches(tongues_.without_article(typed.first(size))).empty())) {
            --size;
        }
        size = std::max(size, shortest);
        auto some = find_some(typed.first(size), prefers, holder);
        if (!some) {
            return some;
        }
        count_work(found.size());
        std::ranges::copy(without(std::move(*some), found), std::back_inserter(found));
        while (size < typed.size() && next_link(typed, size) == size) {
            ++size;
        }
        typed = typed.subspan(size);
    }
    return found;
}

NamedLots Nouns::find_many(WordSpan typed, Prefers prefers, Ref holder) const {
    if (typed.size() == 1 && memory_.them.size() > 1 && tongues_.is(typed[0], WordClass::them)) {
        return transformed(memory_.them, [&](Ref thing) {
            return NamedLot{thing, state_[thing].counted ? several : 0};
        });
    }
    if (typed.size() == 1 && memory_.has_looked_inside) {
        const std::vector<Ref> inside = revealed_as(typed[0], prefers);
        if (inside.size() == 1 || (!inside.empty() && tongues_.is(typed[0], WordClass::them))) {
            return lots_of(inside);
        }
    }
    const bool says_all = typed.size() > 2 && is_word_for_all(typed[0], state_.language());
    const auto is_except = [&](const std::string& word) {
        return says_all && tongues_.is(word, WordClass::except);
    };
    const auto but =
        static_cast<std::size_t>(std::ranges::find_if(typed, is_except) - typed.begin());
    const bool excepts = but + 1 < typed.size() && exact_matches(typed).empty();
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
