#include "world/language/parser.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/language/clause.hpp"
#include "world/language/directions.hpp"
#include "world/language/orders.hpp"
#include "world/language/sentence.hpp"
#include "world/language/talk.hpp"
#include "world/rules/dialogue.hpp"
#include "world/state/views.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Parsed only(Action action) {
    return std::vector{std::move(action)};
}

Parsed read_whisper(const State& state, Ref actor, std::string_view line) {
    if (line.empty() || line.starts_with(' ')) {
        return refuse(needs_listener);
    }
    const Scene scene = scene_of(state, state.place_of(actor));
    const auto [listener, name, words] = talk::split_address(line, scene.people);
    if (listener == nullptr) {
        return refuse(listener_absent, {}, std::string(name));
    }
    return only(
        {.verb = "whisper", .target = state.find(listener->id), .text = std::string(words)});
}

// Speech runs to the end of the line, and stays as it was typed.
std::optional<Parsed> read_speech(const State& state, Ref actor, std::string_view line) {
    const std::string_view opening = line.substr(0, line.find(' '));
    const std::string first =
        text::is_plain_word(opening) ? std::string(opening) : joined(text::words(opening));
    const std::string_view rest = text::trimmed(line.substr(opening.size()));
    if (line.starts_with('@')) {
        if (first == "everyone") {
            return only({.verb = "say", .text = std::string(rest)});
        }
        const bool is_ours = rest.empty() && (first == "who" || first == "help" || first == "quit");
        return is_ours ? only({first}) : read_whisper(state, actor, line.substr(1));
    }
    const Verb* verb = find_verb(opening == "/me" ? "emote" : first);
    if (verb == nullptr || verb->shape < Verb::Shape::speech) {
        return std::nullopt;
    }
    // A rule's verb may be "say friend", or it may be for "shout" at a thing.
    const RuleBook& rules = state.world().rules;
    if (!rules.all().empty() && (rules.takes_a_thing(first) ||
                                 (!rest.empty() && rules.knows(joined(text::plain_words(line)))))) {
        return std::nullopt;
    }
    if (verb->shape == Verb::Shape::listener_and_speech) {
        return read_whisper(state, actor, rest.starts_with("to ") ? rest.substr(3) : rest);
    }
    return only({.verb = opening == "/me" ? "emote" : first, .text = std::string(rest)});
}

bool is_stop(std::string_view word) {
    return word == "." || word == "then";
}

bool is_link(std::string_view word) {
    return is_stop(word) || word == "," || word == "and";
}

Parsed read_without_stops(const ClauseReader& reader, WordSpan words) {
    if (std::ranges::none_of(words, is_stop)) {
        return reader.read(words);
    }
    Words clause(words.begin(), words.end());
    std::erase(clause, ".");
    return reader.read(clause);
}

// Where the first command might end, nearest first. "St. Ives" and "salt and pepper" are why there
// is more than one such place.
std::vector<std::size_t> possible_ends(const ClauseReader& reader, WordSpan words) {
    constexpr std::size_t most_ends = 4;
    std::vector<std::size_t> ends;
    for (std::size_t at = 1; at < words.size() && ends.size() < most_ends; ++at) {
        if (!is_link(words[at]) || is_link(words[at - 1])) {
            continue;
        }
        const auto next =
            std::find_if_not(words.begin() + static_cast<std::ptrdiff_t>(at), words.end(), is_link);
        const WordSpan following{next, std::find_if(next, words.end(), is_link)};
        if (std::any_of(words.begin() + static_cast<std::ptrdiff_t>(at), next, is_stop) ||
            reader.starts_command(following)) {
            ends.push_back(at);
        }
    }
    if (ends.size() < most_ends && (words.empty() || !is_link(words.back()))) {
        ends.push_back(words.size());
    }
    return ends.empty() ? std::vector{words.size()} : ends;
}

}  // namespace

Reading read_first_command(const State& state, Ref actor, const Discourse& discourse,
                           std::string_view line) {
    if (auto speech = read_speech(state, actor, line)) {
        return {std::move(*speech), {}};
    }
    for (const std::size_t stop : {std::min(line.find(". "), line.size()), line.size()}) {
        if (auto order = read_order(state, actor, line.substr(0, stop))) {
            return {only(std::move(*order)), line.substr(std::min(stop + 2, line.size()))};
        }
    }
    if (line == "?") {
        return {only({"help"}), {}};
    }
    const Sentence sentence(line);
    const WordSpan words = sentence.words;
    const ClauseReader reader(state, actor, discourse);
    const std::vector<std::size_t> ends = possible_ends(reader, words);
    const auto read_up_to = [&](std::size_t end) -> Reading {
        Parsed actions = read_without_stops(reader, words.first(end));
        for (; end < words.size() && is_link(words[end]); ++end) {
        }
        return {std::move(actions), sentence.from(end)};
    };
    // A longer reading wins only if it names the same one thing, which makes the link part of a
    // name.
    Reading best = read_up_to(ends.front());
    for (const std::size_t end : std::span(ends).subspan(1)) {
        Reading longer = read_up_to(end);
        const bool is_one_thing = longer.actions && longer.actions->size() == 1 &&
                                  longer.actions->front().thing != none &&
                                  longer.actions->front().text.empty();
        if (is_one_thing && (!best.actions || !reader.starts_command(Sentence(best.rest).words) ||
                             words[ends.front()] == "and")) {
            best = std::move(longer);
        }
    }
    auto order = best.actions ? std::nullopt : read_order_to_anybody(state, actor, line);
    return order ? Reading{only(std::move(*order)), {}} : best;
}

bool starts_command(const State& state, Ref actor, std::string_view line) {
    const Discourse forgotten;
    return line.starts_with('@') ||
           ClauseReader(state, actor, forgotten).starts_command(Sentence(line).words);
}

Result<Action, Refusal> bind_command(const State& state, const Command& command) {
    Action action{
        .verb = canonical_verb(joined(text::plain_words(command.verb)), !command.thing.empty()),
        .thing = state.find(command.thing),
        .target = state.find(command.target),
        .direction = canonical_direction(command.direction),
        .text = command.text};
    if ((action.thing == none && !command.thing.empty()) ||
        (action.target == none && !command.target.empty())) {
        return refuse(not_here);
    }
    return action;
}

std::string command_text(const State& state, Ref actor, const Action& action) {
    const Discourse forgotten;
    return command_text(state, actor, action, Nouns(state, actor, forgotten));
}

std::string command_text(const State& state, Ref actor, const Action& action, const Nouns& nouns) {
    if (action.choice != Symbol::empty) {
        const auto offered = choices_on_offer(state, actor);
        return fmt::format(
            "choose {}",
            1 + (std::ranges::find(offered, action.choice, &Choice::id) - offered.begin()));
    }
    const Verb* verb = find_verb(action.verb);
    std::string text = action.verb == "talk" ? "talk to" : action.verb;
    if (action.thing != none) {
        text += ' ' + nouns.words_for(action.thing,
                                      verb != nullptr ? verb->prefers : Verb::Prefers::either);
    }
    if (action.target != none) {
        std::string_view preposition =
            verb != nullptr && !verb->preposition.empty() ? verb->preposition : "with";
        if (action.verb == "put") {
            preposition = state[action.target].surface ? "on" : "in";
        }
        text += fmt::format(" {} {}", preposition,
                            nouns.words_for(action.target, Verb::Prefers::either));
    }
    if (!action.text.empty() || !action.direction.empty()) {
        text += fmt::format(" {}{}{}", action.verb == "ask" ? "about " : "", action.text,
                            action.direction);
    }
    return text;
}

}  // namespace stanze::world
