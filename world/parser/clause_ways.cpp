#include <algorithm>

#include "world/matching/navigation.hpp"
#include "world/matching/way_words.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"

// These members of ClauseReader read where a player wants to go.
namespace stanze::world {
namespace {

bool has_rule_about_thing(const State& state, const Action& action) {
    return std::ranges::any_of(state.world().rules.matching(action.verb, action.thing),
                               [](const Rule* rule) { return rule->on.thing != none; });
}

}  // namespace

bool ClauseReader::has_exit(WordSpan words) const {
    const auto direction = direction_named(state_, room(), words, tongues_);
    return direction && std::ranges::count(state_[room()].exits, *direction, &Exit::direction) > 0;
}

std::optional<std::string> ClauseReader::direction_of(WordSpan words) const {
    const auto implied = has_exit(words)
                             ? std::nullopt
                             : direction_implied(state_, room(), words, memory_.came_from);
    return implied ? implied : direction_named(state_, room(), words, tongues_);
}

// By itself, "climb" says which way to go, unless a rule has a use for it.
std::optional<std::string> ClauseReader::direction_of_verb(const std::string& verb) const {
    const std::string_view name = verb;
    const bool is_leaving = name == "leave";
    if ((!is_leaving && name != "climb" && name != "descend" && name != "enter") ||
        !state_.world().rules.matching(verb).empty()) {
        return std::nullopt;
    }
    if (is_leaving) {
        return direction_of(Words{"out"});
    }
    if (name == "enter") {
        const Words inside{"inside"};
        const auto direction = direction_of(inside);
        return direction &&
                       std::ranges::count(state_[room()].exits, *direction, &Exit::direction) > 0
                   ? direction
                   : std::nullopt;
    }
    const Words way{name == "climb" ? "up" : "down"};
    return has_exit(way) ? direction_of(way) : std::nullopt;
}

// Reads words that are nothing but a direction.
std::optional<Action> ClauseReader::read_direction(WordSpan words) const {
    constexpr std::size_t most_words_for_leaving = 2;
    const std::string phrase = words.size() <= most_words_for_leaving ? joined(words) : "";
    const bool is_leaving = is(phrase, WordClass::leave);
    if (!is_leaving && !is(phrase, WordClass::back) &&
        !direction_named(state_, room(), words, tongues_)) {
        return std::nullopt;
    }
    // "no" is short for a direction in some languages.
    if (is_negated(words, tongues_) && !has_exit(words)) {
        return std::nullopt;
    }
    const Words out{"out"};
    auto direction = direction_of(is_leaving && !has_exit(words) ? out : words);
    return direction ? std::optional(Action{.verb = verb::go, .direction = std::move(*direction)})
                     : std::nullopt;
}

// "look down the well" is a look down, but which way "the stairs" go depends on the verb.
std::optional<std::string> ClauseReader::direction_in(WordSpan words, bool is_look) const {
    if (!is_look) {
        return !is(words.back(), WordClass::stairs) || has_exit(words) ? direction_of(words)
                                                                       : std::nullopt;
    }
    const auto direction = direction_of(words);
    const bool starts_with_one = words.size() > 1 && has_exit(words.first(1)) &&
                                 !is(words[0], WordClass::article) &&
                                 (is_english() || preposition_at(words).size == 0);
    return !direction && starts_with_one ? direction_of(words.first(1)) : direction;
}

// It reads a direction or a place's name. Anything longer is left to as_journey().
Parsed ClauseReader::read_way(Action action, WordSpan rest) const {
    WordSpan place = rest;
    for (WordSpan words = rest; !words.empty(); words = words.subspan(1)) {
        if (auto direction = direction_in(words, action.verb.empty())) {
            return std::vector{Action{.verb = verb::go, .direction = std::move(*direction)}};
        }
        const bool is_link = preposition_at(words).size > 0 || is(words[0], WordClass::back);
        if (!is_link && !is(words[0], WordClass::article)) {
            break;
        }
        place = is_link && words.size() > 1 ? words.subspan(1) : place;
    }
    // "The stairs" are those here, before they are the room called "Tower Stair".
    const WordSpan name = tongues_.without_article(place);
    const bool is_stairs =
        !action.verb.empty() && name.size() == 1 && is(name[0], WordClass::stairs);
    Parsed way = is_stairs ? refuse(Refusal::Reason::unknown_room, {room()}, name[0])
                           : way_to(state_, actor_, without_preposition(rest));
    if (!way && !is_stairs && place.size() + 1 < rest.size()) {
        way = way_to(state_, actor_, place);
    }
    action.thing = way ? none : nouns().find(place, Verb::Prefers::either).value_or(none);
    // "The light" that a player goes towards is not the lamp that they carry.
    if (action.thing != none && state_.is_within(action.thing, actor_) &&
        !has_rule_about_thing(state_, action)) {
        return way;
    }
    return action.thing == none ? way : std::vector{as_approach(std::move(action), rest)};
}

// Whoever walks up to something wants a closer look, which going has no other way to give.
Action ClauseReader::as_approach(Action action, WordSpan rest) const {
    const Lexicon::Preposition link = preposition_at(rest);
    const bool approaches =
        action.verb == "go to" || action.verb == "walk to" ||
        (action.verb == verb::go && (link.means("to") || (!is_english() && link.size == 0)));
    if (approaches && !leads_somewhere(state_[action.thing], tongues_) &&
        !has_rule_about_thing(state_, action)) {
        action.verb = verb::examine;
    }
    return action;
}

}  // namespace stanze::world
