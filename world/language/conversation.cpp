#include "world/language/conversation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

namespace {

// An Alternative is an option of the decision that waits or, if none does, a choice in a dialogue.
struct Alternative {
    Symbol id;
    std::string words;
    std::size_t number;  // It is 0 if the player has not been shown it.
    bool is_farewell = false;
};

std::vector<Alternative> alternatives_for(const State& state, Ref player) {
    std::vector<Alternative> all;
    for (const Decision::Option* option : options_listed_for(state, player)) {
        all.push_back({option->id, filled_in(state, player, option->text), all.size() + 1});
    }
    if (!all.empty()) {
        return all;
    }
    for (const Choice* choice : choices_on_offer(state, player)) {
        all.push_back({choice->id, filled_in(state, player, choice->say),
                       number_listed_for(state, player, choice->id),
                       choice->next == Symbol::empty && choice->effects == Script::empty});
    }
    return all;
}

Action choosing(Symbol id) {
    return {.verb = verb::choose, .choice = id};
}

// This knows the choices that were listed but are no longer on offer, too.
std::optional<Action> listed_in_full(const State& state, Ref player, std::string_view line) {
    const Words typed = text::plain_words(line);
    const auto is_typed = [&](std::size_t number, const std::string& written) {
        const std::string words = filled_in(state, player, written);
        return typed == text::plain_words(words) ||
               typed == text::plain_words(fmt::format("{} {}", number, words));
    };
    std::size_t position = 0;
    for (const Decision::Option* option : options_listed_for(state, player)) {
        if (is_typed(++position, option->text)) {
            return choosing(option->id);
        }
    }
    const DialogueNode* node = current_node(state, player);
    for (std::size_t number = 1;
         node != nullptr && number <= node->choices.size() && typed.size() > 1; ++number) {
        const Choice* choice = choice_listed_as(state, player, number);
        if (choice != nullptr && is_typed(number, choice->say)) {
            return choosing(choice->id);
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed) {
    constexpr auto numbers = std::to_array<std::string_view>(
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"});
    Words words(typed.begin(), typed.end());
    std::erase(words, ",");
    const std::string line = joined(words);
    const std::vector<Alternative> alternatives = alternatives_for(state, player);
    if (const auto* number = std::ranges::find(numbers, line);
        number != numbers.end() &&
        (!alternatives.empty() || current_node(state, player) != nullptr)) {
        return Action{.verb = verb::choose, .text = std::to_string(number - numbers.begin() + 1)};
    }
    const bool is_farewell = line == "bye" || line == "goodbye" || line == "good bye";
    std::vector<Symbol> meant;
    for (const Alternative& alternative : alternatives) {
        if (is_farewell && alternative.is_farewell) {
            return choosing(alternative.id);
        }
        const Words own = text::plain_words(alternative.words);
        if (own == words || (text::has_phrase(own, words) && alternative.number > 0)) {
            meant.push_back(alternative.id);
        }
    }
    return meant.size() == 1 ? std::optional(choosing(meant.front())) : std::nullopt;
}

std::string spelt_out(const State& state, Ref player, Symbol choice) {
    for (const Alternative& alternative : alternatives_for(state, player)) {
        if (alternative.id == choice) {
            return fmt::format("choose {} ({})", alternative.number, alternative.words);
        }
    }
    return "choose 0 ()";  // It is no longer on offer, and no other is meant in its place.
}

std::optional<SpeltChoice> read_spelt_choice(const State& state, Ref player, std::string_view line,
                                             bool starts_command) {
    constexpr std::string_view verb = "choose ";
    const std::size_t after_number = line.find_first_not_of("0123456789", verb.size());
    if (line.starts_with(verb) && after_number != std::string_view::npos &&
        line.substr(after_number).starts_with(" (")) {
        const std::string_view rest = line.substr(after_number + 2);
        for (const Alternative& alternative : alternatives_for(state, player)) {
            if (rest.starts_with(alternative.words + ')')) {
                return SpeltChoice{choosing(alternative.id),
                                   rest.substr(alternative.words.size() + 1)};
            }
        }
        return SpeltChoice{{.verb = verb::choose, .text = "0"}};
    }
    // A player who has to decide means the option "Open the door", and not the command.
    auto action = starts_command && !has_to_decide(state, player)
                      ? std::nullopt
                      : listed_in_full(state, player, line);
    return action ? std::optional(SpeltChoice{std::move(*action)}) : std::nullopt;
}

bool has_topic_for(const Entity& character, WordSpan typed) {
    const Words words = noun_phrase(joined(typed));
    return std::ranges::any_of(character.topics, [&](const Topic& topic) {
        return std::ranges::any_of(topic.phrases, [&](const Words& phrase) {
            return text::has_phrase(words, phrase) || text::has_phrase(phrase, words);
        });
    });
}

Ref likely_listener(const State& state, Ref player, WordSpan topic, Ref last_addressed) {
    const Words typed = noun_phrase(joined(topic));
    const auto likelihood = [&](Ref ref) {
        const bool knows = std::ranges::any_of(state[ref].topics, [&](const Topic& known) {
            return std::ranges::count(known.phrases, typed) > 0;
        });
        return std::pair(knows, ref == last_addressed);
    };
    Ref best = none;
    for (const Ref ref : state.maybe_characters_at(state.place_of(player))) {
        if (state[ref].kind == Kind::character && !state.is_player(ref) && ref != player &&
            (best == none || likelihood(ref) > likelihood(best))) {
            best = ref;
        }
    }
    return best;
}

}  // namespace stanze::world
