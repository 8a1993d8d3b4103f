#include <algorithm>

#include "world/matching/navigation.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/plain_speech.hpp"

// These members of ClauseReader read where a player wants to go.
namespace stanze::world {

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

Parsed ClauseReader::read_way(Action action, WordSpan rest) const {
    WordSpan place = rest;
    for (WordSpan words = rest; !words.empty(); words = words.subspan(1)) {
        // "go north", "go to the north", "go up the ladder", "go down to the cellar"
        auto direction = direction_of(words);
        if (!direction && words.size() > 1 && has_exit(words.first(1)) &&
            !is(words[0], WordClass::article) &&
            (is_english() || preposition_at(words).size == 0)) {
            direction = direction_of(words.first(1));
        }
        // Other languages have one verb for going up the stairs, and another for going down.
        if (direction && !is_english() && is(words.back(), WordClass::stairs)) {
            direction = direction_of_verb(action.verb).value_or(*direction);
        }
        if (direction) {
            return std::vector{Action{.verb = verb::go, .direction = std::move(*direction)}};
        }
        const bool is_link = preposition_at(words).size > 0 || is(words[0], WordClass::back);
        if (!is_link && !is(words[0], WordClass::article)) {
            break;
        }
        place = is_link && words.size() > 1 ? words.subspan(1) : place;
    }
    Parsed way = way_to(state_, actor_, without_preposition(rest));
    if (!way && place.size() + 1 < rest.size()) {
        way = way_to(state_, actor_, place);
    }
    action.thing = way ? none : nouns().find(place, Verb::Prefers::either).value_or(none);
    if (action.thing == none) {
        const bool is_unknown =
            !way && way.error().reason == Refusal::Reason::unknown_room && !action.verb.empty();
        auto described = is_unknown ? direction_described(state_, room(), place) : std::nullopt;
        return described ? std::vector{Action{.verb = verb::go, .direction = std::move(*described)}}
                         : way;
    }
    // Whoever walks up to something wants a closer look, which going has no other way to give.
    const auto rules = state_.world().rules.matching(action.verb, action.thing);
    const bool approaches =
        action.verb == "go to" || action.verb == "walk to" ||
        (action.verb == verb::go && (!is_english() || preposition_at(rest).means("to")));
    if (approaches &&
        std::ranges::none_of(rules, [](const Rule* rule) { return rule->on.thing != none; })) {
        action.verb = verb::examine;
    }
    return std::vector{action};
}

}  // namespace stanze::world
