#include <algorithm>

#include "world/parser/clause.hpp"
#include "world/parser/conversation.hpp"
#include "world/rules/absence.hpp"

// These members of ClauseReader read the things, people and topics that follow a verb.
namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Prefers = Verb::Prefers;

constexpr std::size_t most_splits = 24;

Parsed for_each(const std::vector<NamedLot>& things, Action action) {
    std::vector<Action> actions;
    actions.reserve(things.size());
    for (const auto& [thing, count, from] : things) {
        action.thing = thing;
        action.count = count;
        action.from = from;
        if (things.size() == 1 || thing != action.target) {
            actions.push_back(action);
        }
    }
    return actions;
}

// "en" is both "in" and "on", so the verb and its target decide.
std::string likeliest_meaning(const Lexicon::Preposition& preposition, const Verb* verb,
                              const Entity& target) {
    if (verb != nullptr && preposition.means(verb->preposition)) {
        return std::string(verb->preposition);
    }
    if (preposition.means("in") && preposition.means("on")) {
        return target.container ? "in" : "on";
    }
    return preposition.ids.front();
}

}  // namespace

// A player may mix languages, so another's preposition counts unless this one has a use for it.
Lexicon::Preposition ClauseReader::preposition_at(WordSpan words) const {
    Lexicon::Preposition found = lexicon_->preposition_at(words);
    for (const Lexicon* other : tongues_.all()) {
        if (found.size == 0 && other != lexicon_ && !words.empty() &&
            !lexicon_->is_grammar(words[0])) {
            found = other->preposition_at(words);
        }
    }
    return found;
}

WordSpan ClauseReader::without_preposition(WordSpan words) const {
    const std::size_t size = preposition_at(words).size;
    return words.subspan(size < words.size() ? size : 0);
}

// Returns the position of the first that can mean one of these, or else the end.
std::size_t ClauseReader::find_preposition(WordSpan words,
                                           std::initializer_list<std::string_view> ids) const {
    std::size_t at = 0;
    for (; at < words.size(); ++at) {
        const Lexicon::Preposition found = preposition_at(words.subspan(at));
        if (std::ranges::any_of(ids, [&](std::string_view id) { return found.means(id); })) {
            break;
        }
    }
    return at;
}

// In "la dueña de la posada por la luna", the first link is part of the name.
std::size_t ClauseReader::start_of_topic(WordSpan words) const {
    const std::size_t first = find_preposition(words, {"about", "for"});
    for (auto end = std::min(words.size(), most_splits); !is_english() && first > 0 && end > first;
         --end) {
        if (find_preposition(words.subspan(end), {"about", "for"}) == 0 &&
            nouns().is_name(words.first(end))) {
            return end;
        }
    }
    return first;
}

// "ask Tom about the weather", "ask Tom weather", or only "ask about the weather".
Parsed ClauseReader::read_topic(Action action, WordSpan rest) const {
    const auto person_in = [&](WordSpan words) {
        const bool is_article = words.size() == 1 && is(words[0], WordClass::article);
        return is_article ? none : nouns().find(words, Prefers::person).value_or(none);
    };
    rest = find_preposition(rest, {"about", "for"}) == 0 ? rest : without_preposition(rest);
    std::size_t size = start_of_topic(rest);
    WordSpan topic = without_preposition(rest.subspan(size));
    // "pide una luz a Nan"
    if (!is_english() && topic.empty() && !nouns().is_name(rest) &&
        find_preposition(rest, {"to"}) < rest.size()) {
        size = 0;
        topic = rest;
    }
    // "pregunta por la luna a Pip"
    if (const std::size_t to = find_preposition(topic, {"to", "with"});
        size == 0 && to > 0 && !is_english()) {
        action.thing = person_in(without_preposition(topic.subspan(to)));
        topic = action.thing != none ? topic.first(to) : topic;
    }
    const auto person = size > 0 ? nouns().find(rest.first(size), Prefers::person)
                                 : likely_listener(state_, actor_, topic, memory_.person);
    action.thing = action.thing != none ? action.thing : person.value_or(none);
    for (size = std::min(size, most_splits); action.thing == none && size > 1;) {
        action.thing = person_in(rest.first(--size));
        topic = without_preposition(rest.subspan(size));
    }
    if (action.thing == none) {
        return person ? refuse(nobody_to_ask) : fail(person.error());
    }
    action.text = joined(topic);
    if (!topic.empty()) {
        const Nouns::Lenient lenient(nouns(), is_english() ? Leniency::strict : Leniency::forms);
        action.target = nouns().find(topic, Prefers::either).value_or(none);
    }
    if (absent_keeper_of(state_, action.target) != none) {
        action.target = none;
    }
    if (state_.world().rules.matching(action.verb, action.thing, action.target).empty()) {
        action.target = none;
        action.verb = topic.empty() ? action.verb : verb::ask;
    }
    return std::vector{action};
}

// The owner of what is wanted is known, so "offer lamp to Bo for coin" is "offer lamp for coin".
Parsed ClauseReader::read_offer(Action action, WordSpan words) const {
    const std::size_t wanted = find_preposition(words, {"for"});
    const std::size_t to = find_preposition(words, {"to", "with"});
    const std::size_t end = to < wanted ? wanted : words.size();
    // Several players may have coins, so "offer lamp to Bo for 3 coins" has to say whose are meant.
    if (to < end && !state_.world().counted_things.empty()) {
        const Ref partner =
            nouns().find(words.subspan(to + 1, end - to - 1), Prefers::person).value_or(none);
        action.partner = state_.is_player(partner) ? partner : none;
    }
    Words kept(words.begin(), words.end());
    if (to < end && wanted < words.size() && to != wanted) {
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(to),
                   kept.begin() + static_cast<std::ptrdiff_t>(end));
    }
    // "biete Bo die Lampe für die Münze an"
    if (!is_english() && kept.size() > 1 && wanted > 1 && wanted < words.size()) {
        const Ref first = nouns().find(words.first(1), Prefers::person).value_or(none);
        if (state_.is_player(first)) {
            action.partner = state_.world().counted_things.empty() ? none : first;
            kept.erase(kept.begin());
        }
    }
    return read_objects(action, kept, Prefers::held);
}

// A name may hold a preposition ("coat with tails"), so each reading is tried in turn.
Parsed ClauseReader::read_objects(const Action& action, WordSpan words, Prefers prefers) const {
    const Verb* verb = find_verb(action.verb);
    const bool is_pair = verb != nullptr && verb->takes_a_pair;
    auto things = nouns().find_many(words, prefers);
    const WordSpan lead =
        words.first(things ? 0 : words.size() - without_preposition(words).size());
    if (!lead.empty()) {
        words = words.subspan(lead.size());
        things = nouns().find_many(words, prefers);
    }
    if (things && is_pair && things->size() == 2) {
        return std::vector{Action{action.verb, things->front().thing, things->back().thing}};
    }
    if (things) {
        return for_each(*things, action);
    }
    std::optional<Refusal> refusal = things.error();
    for (std::size_t split = 1; split < std::min(words.size(), most_splits); ++split) {
        const WordSpan left = words.first(split);
        const WordSpan right = words.subspan(split);
        if (const std::size_t gap = preposition_at(right).size; gap > 0 && gap < right.size()) {
            Parsed parsed = read_two(action, left, right.first(gap), right.subspan(gap), prefers);
            if (parsed) {
                return parsed;
            }
            keep_better(refusal, parsed.error());
            split += gap - 1;
        } else if (auto parsed = read_unlinked(action, left, right, lead, prefers)) {
            if (*parsed) {
                return std::move(*parsed);
            }
            keep_better(refusal, parsed->error());
        }
    }
    return fail(std::move(*refusal));
}

// "give Bo the lamp", "gib sie ihm", "mit dem Schlüssel die Tür öffnen"
std::optional<Parsed> ClauseReader::read_unlinked(Action action, WordSpan left, WordSpan right,
                                                  WordSpan lead, Prefers prefers) const {
    const Verb* verb = find_verb(action.verb);
    const bool is_gift = verb != nullptr && (verb->name == verb::give || verb->preposition == "to");
    if (is_english() && !is_gift && (verb == nullptr || verb->name != verb::offer)) {
        return std::nullopt;
    }
    const auto is_person = [&](WordSpan words) {
        const Ref who = nouns().find(words, Prefers::person).value_or(none);
        return who != none && state_[who].kind == Kind::character &&
               !is(words.back(), WordClass::article);
    };
    if (!is_english() && !lead.empty() && !is_gift) {
        Parsed parsed = read_two(std::move(action), right, lead, left, prefers);
        return parsed ? std::optional(std::move(parsed)) : std::nullopt;
    }
    const bool takes_recipient =
        is_gift || verb == nullptr || verb->name == verb::offer || verb->name == verb::sell;
    if (!takes_recipient) {
        return std::nullopt;
    }
    action.preposition = is_english() ? "" : "to";
    const bool comes_first = is_person(left);
    if (!comes_first && !is_english() && is_person(right)) {
        Parsed parsed = read_two(action, left, {}, right, prefers);
        return parsed || parsed.error().reason == ambiguous ? std::optional(std::move(parsed))
                                                            : std::nullopt;
    }
    if (!comes_first && !is_gift) {
        return std::nullopt;
    }
    Parsed parsed = read_two(std::move(action), right, {}, left, prefers);
    // Once one of the two is known, it is the other that the player has to hear about.
    return parsed || comes_first || nouns().is_name(right) ? std::optional(std::move(parsed))
                                                           : std::nullopt;
}

Parsed ClauseReader::read_two(Action action, WordSpan things, WordSpan link, WordSpan target,
                              Prefers prefers) const {
    const Lexicon::Preposition preposition = preposition_at(link);
    const auto second =
        nouns().find_lot(target, action.verb == verb::give ? Prefers::person : Prefers::either);
    const bool is_source = preposition.means("from") || preposition.means("off");
    const auto first =
        nouns().find_many(things, prefers, is_source && second ? second->thing : none);
    if (link.size() == 1 && lexicon_of(in_english).is(link[0], WordClass::preposition) &&
        is_english()) {
        action.preposition = link[0];
    } else if (preposition.size > 0) {
        action.preposition =
            second ? likeliest_meaning(preposition, find_verb(action.verb), state_[second->thing])
                   : preposition.ids.front();
    }
    if (first && !second && second.error().reason == unknown_noun && !link.empty() &&
        action.preposition == "to" && find_verb(action.verb) != find_verb(verb::give) &&
        !state_.world().rules.matching(action.verb, first->front().thing).empty()) {
        return for_each(*first, action);  // "set the dial to nine"
    }
    if (!first || !second) {
        return fail(first ? second.error() : first.error());
    }
    action.target = second->thing;
    action.wanted_count = second->count;
    return for_each(*first, action);
}

}  // namespace stanze::world
