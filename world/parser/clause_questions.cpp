#include <algorithm>

#include "schema/text/text.hpp"
#include "world/matching/loose_reading.hpp"
#include "world/matching/navigation.hpp"
#include "world/model/lists.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"
#include "world/parser/sentence_patterns.hpp"
#include "world/parser/wondering.hpp"
#include "world/state/sight.hpp"

// These members of ClauseReader read sentences that stand for a command, such as "where am I".
namespace stanze::world {
namespace {

// "The lock" is that of the one locked thing in sight, whether or not the key fits it.
std::vector<Action> with_only_lock(const State& state, Ref actor, std::vector<Action> uses) {
    const auto locked = filtered(all_in_sight(state, actor),
                                 [&](Ref ref) { return state.is(Aspect::locked, ref); });
    if (uses.size() == 1 && locked.size() == 1) {
        uses.front().target = locked.front();
    }
    return uses;
}

// Searching may turn up a thing, but no person or place.
bool may_be_found(const State& state, WordSpan name) {
    const auto is_called_so = [&](Kind kind) {
        return std::ranges::any_of(state.maybe_called(name), [&](Ref ref) {
            return state[ref].kind == kind && is_as_good(fit_of(state[ref], name), Fit::noun);
        });
    };
    return is_called_so(Kind::thing) && !is_called_so(Kind::character) && !is_called_so(Kind::room);
}

}  // namespace

// If every reading fails, the first one's refusal is kept.
std::optional<Parsed> ClauseReader::read_question(WordSpan words) const {
    std::optional<Parsed> first;
    for (const auto& [command, subject] : inquiries_in(words, tongues_)) {
        Parsed parsed = read_as_asked(command, without_closing_fillers(subject, tongues_));
        if (is_settled(parsed)) {
            return parsed;
        }
        if (!first && !parsed && !is_negated(subject, tongues_) &&
            !starts_command(without_preposition(subject))) {
            first = std::move(parsed);
        }
    }
    return first;
}

Parsed ClauseReader::read_whereabouts(WordSpan words) const {
    const Parsed way = way_to(state_, actor_, without_preposition(words), Fit::noun);
    const auto thing = nouns().find(without_preposition(words), Verb::Prefers::either);
    if (!thing && thing.error().reason == Refusal::Reason::ambiguous) {
        return fail(thing.error());
    }
    const bool is_here = !way && way.error().reason == Refusal::Reason::already_there;
    const Ref what = thing.value_or(is_here ? room() : none);
    return std::vector{Action{.verb = wondering::where,
                              .thing = what,
                              .direction = way && what == none ? way->front().direction : ""}};
}

// Looking for a thing that is not in sight is searching, and a bag of buns holds what it says.
std::optional<Action> ClauseReader::as_other_search(std::string_view command,
                                                    WordSpan words) const {
    if (command == "seek *") {
        const WordSpan name = tongues_.without_article(without_preposition(words));
        const bool is_sought = !nouns().is_name(name) && may_be_found(state_, name);
        return is_sought ? std::optional(Action{verb::search}) : std::nullopt;
    }
    const Ref food =
        command == "search *" ? nouns().find(words, Verb::Prefers::either).value_or(none) : none;
    return food != none && state_[food].nourishment && !state_.may_hold_anything(food)
               ? std::optional(Action{verb::examine, food})
               : std::nullopt;
}

Parsed ClauseReader::read_as_asked(std::string_view command, WordSpan words) const {
    if (auto search = as_other_search(command, words)) {
        return std::vector{std::move(*search)};
    }
    if (command == "where *" || command == "seek *") {
        return read_whereabouts(words);
    }
    if (command == "unlock with *") {
        return read_verb(verb::use, words).map([&](std::vector<Action> uses) {
            return with_only_lock(state_, actor_, std::move(uses));
        });
    }
    if (command == "how *") {
        const Parsed wish = read(words);
        const Ref thing = wish && !wish->empty() ? wish->front().thing : none;
        return std::vector{Action{"actions", thing}};
    }
    if (command == "who is here" || command == "exits") {
        return std::vector{Action{command == "exits" ? wondering::exits : wondering::company}};
    }
    if (command == "journal" && state_.world().goals.empty()) {
        return std::vector{Action{"actions"}};
    }
    const std::size_t star = command.find(" *");
    const Words own = text::words(command.substr(0, star));
    if (star == std::string_view::npos || command == "ask about *") {
        Words all = own;
        all.insert(all.end(), words.begin(), words.end());
        return read_command(all);
    }
    const std::string verb = canonical_verb(joined(own), true);
    Parsed parsed = read_verb(verb, words);
    auto detail = is_settled(parsed) ? std::nullopt
                                     : read_loosely(state_, actor_, memory_, nouns(), verb, words);
    return detail ? std::vector{std::move(*detail)} : parsed;
}

}  // namespace stanze::world
