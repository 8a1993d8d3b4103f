#include "world/language/parser.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/talk.hpp"
#include "world/state/views.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Parsed = Result<Action, Refusal>;

constexpr auto prepositions = std::to_array<std::string_view>(
    {"on", "onto", "to", "with", "in", "into", "at", "from", "for", "under", "about", "against"});

std::string joined(WordSpan words) {
    return fmt::format("{}", fmt::join(words, " "));
}

bool is_preposition(const std::string& word) {
    return std::ranges::find(prepositions, word) != prepositions.end();
}

std::pair<std::string, std::string_view> first_word_and_rest(std::string_view line) {
    const std::string_view first = line.substr(0, line.find(' '));
    return {joined(text::words(first)), text::trimmed(line.substr(first.size()))};
}

class Parser {
public:
    Parser(const State& state, Ref actor) : state_(state), actor_(actor) {}

    Parsed parse(std::string_view line) const {
        if (line.starts_with('@')) {
            return parse_at(line.substr(1));
        }
        if (line.starts_with("/me ")) {
            return Action{.verb = "emote", .text = std::string(first_word_and_rest(line).second)};
        }
        const auto [first, rest] = first_word_and_rest(line);
        const Verb* verb = find_verb(first);
        if (verb != nullptr && verb->shape == Verb::Shape::listener_and_words) {
            return parse_whisper(rest.starts_with("to ") ? rest.substr(3) : rest);
        }
        if (verb != nullptr && verb->shape == Verb::Shape::words && !is_magic_phrase(line)) {
            return Action{.verb = std::string(verb->name), .text = std::string(rest)};
        }
        return parse_command(line);
    }

private:
    bool is_verb(const std::string& phrase) const {
        return find_verb(phrase) != nullptr || state_.world().rules.knows(phrase);
    }

    // A rule's verb may be "say friend".
    bool is_magic_phrase(std::string_view line) const {
        const Words words = text::words(line);
        return words.size() > 1 && state_.world().rules.knows(joined(words));
    }

    Parsed parse_at(std::string_view line) const {
        const auto [first, rest] = first_word_and_rest(line);
        if (first == "everyone") {
            return Action{.verb = "say", .text = std::string(rest)};
        }
        if (rest.empty() && (first == "who" || first == "help" || first == "quit")) {
            return Action{.verb = first};
        }
        return parse_whisper(line);
    }

    Parsed parse_whisper(std::string_view line) const {
        if (line.empty() || line.starts_with(' ')) {
            return fail(Refusal{needs_listener});
        }
        const Scene scene = scene_of(state_, state_.place_of(actor_));
        const auto [listener, name, words] = talk::split_address(line, scene.people);
        if (listener == nullptr) {
            return fail(Refusal{listener_absent, std::string(name)});
        }
        return Action{
            .verb = "whisper", .target = state_.find(listener->id), .text = std::string(words)};
    }

    bool is_exit(const std::string& direction) const {
        return std::ranges::count(state_[state_.place_of(actor_)].exits, direction,
                                  &Exit::direction) > 0;
    }

    Parsed parse_command(std::string_view line) const {
        const Words words = text::words(line);
        if (const std::string direction = canonical_direction(line);
            !is_verb(joined(words)) && (is_exit(direction) || find_direction(line) != nullptr)) {
            return Action{.verb = "go", .direction = direction};
        }
        for (auto size = std::min(words.size(), most_words_in_a_verb); size > 0; --size) {
            if (const std::string phrase = joined(WordSpan(words).first(size)); is_verb(phrase)) {
                return parse_arguments(phrase, WordSpan(words).subspan(size));
            }
        }
        if (line == "?") {
            return Action{.verb = "help"};
        }
        return fail(words.empty() ? Refusal{empty} : Refusal{unknown_verb, words.front()});
    }

    Parsed parse_arguments(const std::string& phrase, WordSpan rest) const {
        Action action{.verb = canonical_verb(phrase, !rest.empty())};
        const Verb* verb = find_verb(action.verb);
        if (rest.empty()) {
            return action;
        }
        if (verb != nullptr && verb->shape == Verb::Shape::bare) {
            return fail(Refusal{extra_words, action.verb});
        }
        if (verb != nullptr && verb->shape == Verb::Shape::direction) {
            action.direction = parse_direction(rest);
            return action;
        }
        return parse_nouns(std::move(action), rest,
                           verb != nullptr ? verb->prefers : Verb::Prefers::either);
    }

    std::string parse_direction(WordSpan words) const {
        std::string direction = canonical_direction(joined(words));
        const bool has_filler = words[0] == "to" || words[0] == "the" || words[0] == "through";
        return words.size() > 1 && has_filler && !is_exit(direction)
                   ? parse_direction(words.subspan(1))
                   : direction;
    }

    // A name may hold a preposition ("coat with tails"), so each reading is tried in turn.
    Parsed parse_nouns(Action action, WordSpan words, Verb::Prefers prefers) const {
        const Nouns nouns(state_, actor_);
        auto thing = nouns.find(words, prefers);
        if (!thing && words.size() > 1 && is_preposition(words[0])) {
            words = words.subspan(1);
            thing = nouns.find(words, prefers);
        }
        if (thing) {
            action.thing = *thing;
            return action;
        }
        Refusal refusal = thing.error();
        for (std::size_t split = 1; split < words.size(); ++split) {
            const bool is_joined = is_preposition(words[split]) && split + 1 < words.size();
            if (!is_joined && action.verb != "give") {
                continue;
            }
            // With no preposition it is "give NAME THING".
            const WordSpan left = words.first(split);
            const WordSpan right = words.subspan(is_joined ? split + 1 : split);
            thing = nouns.find(is_joined ? left : right, prefers);
            const auto target = nouns.find(is_joined ? right : left, Verb::Prefers::either);
            if (thing && target) {
                action.thing = *thing;
                action.target = *target;
                action.preposition = is_joined ? words[split] : "";
                return action;
            }
            if (is_joined) {
                refusal = thing ? target.error() : thing.error();
            }
        }
        return fail(std::move(refusal));
    }

    const State& state_;
    Ref actor_;
};

}  // namespace

Parsed interpret(const State& state, Ref actor, const Line& line) {
    return Parser(state, actor).parse(line.text);
}

Parsed interpret(const State& state, Ref /*actor*/, const Command& command) {
    Action action{.verb = canonical_verb(joined(text::words(command.verb)), !command.thing.empty()),
                  .thing = state.find(command.thing),
                  .target = state.find(command.target),
                  .direction = canonical_direction(command.direction),
                  .text = command.text};
    if ((action.thing == none && !command.thing.empty()) ||
        (action.target == none && !command.target.empty())) {
        return fail(Refusal{not_here});
    }
    return action;
}

}  // namespace stanze::world
