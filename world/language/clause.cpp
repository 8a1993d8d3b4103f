#include "world/language/clause.hpp"

#include <algorithm>
#include <cctype>

#include "world/language/conversation.hpp"
#include "world/language/navigation.hpp"
#include "world/language/synonyms.hpp"
#include "world/model/names.hpp"
#include "world/rules/absence.hpp"
#include "world/verbs/counting.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Syntax = Verb::Syntax;
using Prefers = Verb::Prefers;

constexpr std::size_t most_splits = 24;
WordSpan without_preposition(WordSpan words) {
    return words.subspan(words.size() > 1 && is_preposition(words[0]) ? 1 : 0);
}

bool is_number(WordSpan words) {
    return words.size() == 1 &&
           std::ranges::all_of(words[0], [](unsigned char c) { return std::isdigit(c) != 0; });
}

Parsed for_each(const std::vector<Mention>& things, Action action) {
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

// A world with no shop knows "buy" and "sell" only if its own rules do.
const Verb* built_in_verb(const State& state, std::string_view phrase) {
    const Verb* verb = find_verb(phrase);
    return verb != nullptr && is_known_in(state, *verb) ? verb : nullptr;
}

// Of two readings that fail, the one that got further explains more.
void keep_better(std::optional<Refusal>& kept, const Refusal& other) {
    const auto rank = [](const Refusal& refusal) {
        return std::pair(refusal.reason != ambiguous, refusal.word.size());
    };
    if (!kept || rank(other) < rank(*kept)) {
        kept = other;
    }
}

// "please" stays if it is part of one of the world's verbs or topics.
WordSpan without_please(const State& state, Ref room, WordSpan words) {
    if (words.size() > 1 && words.front() == "please" &&
        !state.world().rules.knows(joined(words))) {
        words = words.subspan(1);
    }
    if (words.size() < 2 || words.back() != "please" || state.world().rules.knows(joined(words))) {
        return words;
    }
    const auto ends_so = [&](const Topic& topic) {
        const Words& phrase = topic.phrases.front();
        return !phrase.empty() && phrase.size() < words.size() &&
               std::ranges::equal(words.last(phrase.size()), phrase);
    };
    const bool is_topic = std::ranges::any_of(state.maybe_characters_at(room), [&](Ref person) {
        return std::ranges::any_of(state[person].topics, ends_so);
    });
    return is_topic ? words : words.first(words.size() - 1);
}

}  // namespace

const Nouns& ClauseReader::nouns() const {
    if (shared_nouns_ != nullptr) {
        return *shared_nouns_;
    }
    return nouns_ ? *nouns_ : nouns_.emplace(state_, actor_, memory_);
}

bool ClauseReader::has_exit(WordSpan words) const {
    const auto direction = direction_named(state_, room(), words);
    return direction && std::ranges::count(state_[room()].exits, *direction, &Exit::direction) > 0;
}

std::optional<std::string> ClauseReader::direction_of(WordSpan words) const {
    const auto implied = has_exit(words)
                             ? std::nullopt
                             : direction_implied(state_, room(), words, memory_.came_from);
    return implied ? implied : direction_named(state_, room(), words);
}

bool ClauseReader::is_verb(const std::string& phrase) const {
    return built_in_verb(state_, phrase) != nullptr || state_.world().rules.knows(phrase) ||
           state_.world().synonyms.contains(phrase);
}

bool ClauseReader::starts_command(WordSpan words) const {
    for (std::size_t size = 1; size <= std::min(words.size(), most_words_in_a_verb); ++size) {
        const WordSpan start = words.first(size);
        if (is_verb(joined(start)) || is_verb(words[0] + ' ' + words.back()) ||
            direction_named(state_, room(), start)) {
            return true;
        }
    }
    return false;
}

Parsed ClauseReader::read(WordSpan words) const {
    words = without_please(state_, room(), words);
    if (words.empty()) {
        return refuse(empty);
    }
    if (const std::string whole = joined(words);
        !state_.world().rules.knows(whole) && !state_.world().synonyms.contains(whole)) {
        if (auto action = read_short_form(words)) {
            return std::vector{std::move(*action)};
        }
    }
    Parsed parsed = read_with_verb(words);
    if (auto action = parsed ? std::nullopt : read_with_page(words)) {
        return std::vector{std::move(*action)};
    }
    if (auto action = parsed ? std::nullopt : read_without_verb(words, parsed.error())) {
        return std::vector{std::move(*action)};
    }
    return parsed;
}

std::optional<Action> ClauseReader::read_short_form(WordSpan words) const {
    const std::string whole = joined(words);
    const std::string_view line = whole;
    const bool is_leaving = line == "leave" || line == "exit" || line == "get out" || line == "out";
    if (is_leaving || line == "back" || direction_named(state_, room(), words)) {
        const Words out{"out"};
        if (auto direction = direction_of(is_leaving && !has_exit(words) ? out : words)) {
            return Action{.verb = verb::go, .direction = std::move(*direction)};
        }
    }
    if (words.size() > 1 && words[0] == "go" && has_exit(words.subspan(1))) {
        return Action{.verb = verb::go, .direction = direction_of(words.subspan(1)).value_or("")};
    }
    if (is_number(words)) {
        return Action{.verb = verb::choose, .text = whole};
    }
    if (line == "hello" || line == "hi") {
        return Action{.verb = verb::say, .text = whole};
    }
    return std::nullopt;
}

// "look page 2"
std::optional<Action> ClauseReader::read_with_page(WordSpan words) const {
    const std::size_t page = words.size() > 2 ? page_number_of(words.last(2)) : 0;
    Parsed parsed = page > 0 ? read_with_verb(words.first(words.size() - 2)) : Parsed{};
    if (!parsed || parsed->size() != 1 || !has_pages(parsed->front().verb)) {
        return std::nullopt;
    }
    parsed->front().page = page;
    return std::move(parsed->front());
}

Parsed ClauseReader::read_with_verb(WordSpan words) const {
    std::optional<Refusal> refusal;
    const auto attempt = [&](const std::string& phrase, WordSpan rest) -> std::optional<Parsed> {
        Parsed parsed = is_verb(phrase) ? read_verb(phrase, rest) : Parsed{};
        if (!parsed) {
            parsed.error().word =
                parsed.error().reason == nothing_for_all ? phrase : parsed.error().word;
            keep_better(refusal, parsed.error());
        }
        return parsed && !parsed->empty() ? std::optional(std::move(parsed)) : std::nullopt;
    };
    for (auto size = std::min(words.size(), most_words_in_a_verb); size > 0; --size) {
        if (auto parsed = attempt(joined(words.first(size)), words.subspan(size))) {
            return std::move(*parsed);
        }
    }
    // "pick the lamp up", "knock the cap down with the pole"
    for (std::size_t particle = 2; particle < std::min(words.size(), most_splits); ++particle) {
        Words rest(words.begin() + 1, words.end());
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(particle) - 1);
        if (auto parsed = attempt(words[0] + ' ' + words[particle], rest)) {
            return std::move(*parsed);
        }
    }
    return fail(refusal ? *refusal : unknown(words));
}

// Reads an answer in a conversation, or the name of something to look at.
std::optional<Action> ClauseReader::read_without_verb(WordSpan words,
                                                      const Refusal& refusal) const {
    if (refusal.reason == ambiguous) {
        return std::nullopt;
    }
    if (auto answer = answer_in_conversation(state_, actor_, words)) {
        return answer;
    }
    const Ref named =
        refusal.reason == unknown_verb ? nouns().find(words, Prefers::person).value_or(none) : none;
    return named == none ? std::nullopt : std::optional(Action{verb::examine, named});
}

Parsed ClauseReader::read_verb(const std::string& phrase, WordSpan rest) const {
    const RuleBook& rules = state_.world().rules;
    Action action{.verb = canonical_verb(meant_by(state_.world(), phrase), !rest.empty())};
    const Verb* verb = built_in_verb(state_, action.verb);
    const Syntax syntax = verb != nullptr ? verb->syntax : Syntax::thing;
    if (rest.empty() &&
        (syntax != Syntax::thing_and_topic || !rules.matching(action.verb).empty())) {
        return std::vector{action};
    }
    const Prefers prefers = verb != nullptr ? verb->prefers : Prefers::either;
    const bool names_no_thing =
        verb != nullptr && !verb->needs_a_thing() && syntax != Syntax::maybe_thing;
    if (names_no_thing && rules.takes_a_thing(action.verb)) {
        Parsed parsed = read_objects(action, rest, prefers);
        if (parsed && !parsed->empty() &&
            !rules.matching(action.verb, parsed->front().thing, parsed->front().target).empty()) {
            return parsed;
        }
    }
    if (syntax == Syntax::bare) {
        return refuse(extra_words, {}, action.verb);
    }
    if (syntax == Syntax::direction) {
        return read_way(std::move(action), rest);
    }
    if (syntax == Syntax::thing_and_topic) {
        return read_topic(std::move(action), rest);
    }
    if (names_no_thing) {
        action.text = joined(rest.subspan(rest[0] == "for" ? 1 : 0));
        return std::vector{action};
    }
    if (verb != nullptr && verb->name == verb::offer) {
        action.partner = partner_in(rest);
        return read_objects(action, without_partner(rest), prefers);
    }
    Parsed parsed = read_objects(action, rest, prefers);
    const bool is_unknown = !parsed && parsed.error().reason != ambiguous;
    if (auto other = is_unknown ? read_without_thing(action, rest) : std::nullopt) {
        return std::vector{std::move(*other)};
    }
    return parsed;
}

// "search the room", "look north", "leave the hall", "sing a song"
std::optional<Action> ClauseReader::read_without_thing(const Action& action, WordSpan rest) const {
    const Verb* verb = built_in_verb(state_, action.verb);
    if (verb == nullptr || (is_for_shops(*verb) && state_.world().rules.knows(action.verb))) {
        return state_.world().rules.takes_a_thing(action.verb) ? std::nullopt
                                                               : std::optional(action);
    }
    const std::string place = joined(without_article(rest));
    if (place == "room" || place == "here" || place == "around" ||
        is_as_good(fit_of(state_[room()], without_article(rest)), Fit::noun)) {
        if (action.verb == "leave") {
            return read_short_form(Words{"out"});
        }
        return verb->name == verb::search || verb->name == verb::examine
                   ? std::optional(Action{verb->name == verb::search ? verb::search : verb::look})
                   : std::nullopt;
    }
    const Parsed way = verb->name == verb::examine ? read_way({}, rest) : Parsed{};
    return way && way->size() == 1 && !way->front().direction.empty()
               ? std::optional(Action{.verb = verb::look, .direction = way->front().direction})
               : std::nullopt;
}

Parsed ClauseReader::read_way(Action action, WordSpan rest) const {
    for (WordSpan words = rest; !words.empty(); words = words.subspan(1)) {
        // "go north", "go to the north", "go up the ladder", "go down to the cellar"
        auto direction = direction_of(words);
        if (!direction && words.size() > 1 && has_exit(words.first(1))) {
            direction = direction_of(words.first(1));
        }
        if (direction) {
            return std::vector{Action{.verb = verb::go, .direction = std::move(*direction)}};
        }
        if (words[0] != "the" && !is_preposition(words[0])) {
            break;
        }
    }
    Parsed way = way_to(state_, actor_, without_preposition(rest));
    if (const auto thing = way ? none : nouns().find(rest, Prefers::either).value_or(none);
        thing != none) {
        action.thing = thing;
        return std::vector{action};
    }
    return way;
}

// "ask Tom about the weather", "ask Tom weather", or only "ask about the weather".
Parsed ClauseReader::read_topic(Action action, WordSpan rest) const {
    const auto is_link = [](std::string_view word) { return word == "about" || word == "for"; };
    rest = rest.empty() || is_link(rest[0]) ? rest : without_preposition(rest);
    auto size = static_cast<std::size_t>(std::ranges::find_if(rest, is_link) - rest.begin());
    const auto person =
        size > 0 ? nouns().find(rest.first(size), Prefers::person)
                 : likely_listener(state_, actor_, without_preposition(rest), memory_.person);
    action.thing = person.value_or(none);
    for (size = std::min(size, most_splits); action.thing == none && size > 1;) {
        action.thing = nouns().find(rest.first(--size), Prefers::person).value_or(none);
    }
    if (action.thing == none) {
        return person ? refuse(nobody_to_ask) : fail(person.error());
    }
    const WordSpan topic = without_preposition(rest.subspan(size));
    action.text = joined(topic);
    action.target = topic.empty() ? none : nouns().find(topic, Prefers::either).value_or(none);
    if (absent_keeper_of(state_, action.target) != none) {
        action.target = none;
    }
    if (state_.world().rules.matching(action.verb, action.thing, action.target).empty()) {
        action.target = none;
        action.verb = topic.empty() ? action.verb : verb::ask;
    }
    return std::vector{action};
}

// Several players may have coins, so "offer lamp to Bo for 3 coins" has to say whose are meant.
Ref ClauseReader::partner_in(WordSpan words) const {
    const auto to = std::ranges::find_if(
        words, [](const std::string& word) { return word == "to" || word == "with"; });
    if (to == words.end() || state_.world().counted_things.empty()) {
        return none;
    }
    const WordSpan name(to + 1, std::find(to + 1, words.end(), "for"));
    const Ref partner = nouns().find(name, Prefers::person).value_or(none);
    return state_.is_player(partner) ? partner : none;
}

// The owner of what is wanted is known, so "offer lamp to Bo for coin" is "offer lamp for coin".
Words ClauseReader::without_partner(WordSpan words) const {
    Words kept(words.begin(), words.end());
    const auto is_to = [](const std::string& word) { return word == "to" || word == "with"; };
    const auto to = std::ranges::find_if(kept, is_to);
    const auto wanted = std::ranges::find(kept, "for");
    if (to != kept.end() && wanted != kept.end()) {
        kept.erase(to, to < wanted ? wanted : kept.end());
    }
    return kept;
}

// A name may hold a preposition ("coat with tails"), so each reading is tried in turn.
Parsed ClauseReader::read_objects(const Action& action, WordSpan words, Prefers prefers) const {
    const Verb* verb = find_verb(action.verb);
    const bool is_pair = verb != nullptr && verb->takes_a_pair;
    auto things = nouns().find_many(words, prefers);
    if (!things && words.size() > 1 && is_preposition(words[0])) {
        words = words.subspan(1);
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
        const std::size_t gap = words[split] == "out" ? 2 : 1;  // "out of"
        if ((is_preposition(words[split]) || gap == 2) && split + gap < words.size()) {
            Action with_target = action;
            with_target.preposition = gap == 2 ? "from" : words[split];
            Parsed parsed = read_two(with_target, left, words.subspan(split + gap), prefers);
            if (parsed) {
                return parsed;
            }
            keep_better(refusal, parsed.error());
        } else if (verb != nullptr && verb->name == verb::give) {
            if (Parsed parsed = read_two(action, words.subspan(split), left, prefers)) {
                return parsed;  // "give Bo the lamp"
            }
        }
    }
    return fail(std::move(*refusal));
}

Parsed ClauseReader::read_two(Action action, WordSpan things, WordSpan target,
                              Prefers prefers) const {
    const auto second =
        nouns().find_lot(target, action.verb == verb::give ? Prefers::person : Prefers::either);
    const bool is_source = action.preposition == "from" || action.preposition == "off";
    const auto first =
        nouns().find_many(things, prefers, is_source && second ? second->thing : none);
    if (first && !second && second.error().reason == unknown_noun && action.preposition == "to" &&
        find_verb(action.verb) != find_verb(verb::give) &&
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

Refusal ClauseReader::unknown(WordSpan words) const {
    std::vector<std::string_view> known = verbs_to_suggest(state_.world());
    for (const Verb& verb : verbs()) {
        if (is_known_in(state_, verb)) {
            known.push_back(verb.name);
        }
    }
    for (const Exit& exit : state_[room()].exits) {
        known.emplace_back(exit.direction);
    }
    return {
        unknown_verb, {}, words.front(), std::string(nearest(words.front(), known).value_or(""))};
}

}  // namespace stanze::world
