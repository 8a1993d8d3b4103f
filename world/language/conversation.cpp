#include "world/language/conversation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/rules/dialogue.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed) {
    constexpr auto numbers = std::to_array<std::string_view>(
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"});
    Words words(typed.begin(), typed.end());
    std::erase(words, ",");
    const std::string line = joined(words);
    if (const auto* number = std::ranges::find(numbers, line);
        number != numbers.end() && current_node(state, player) != nullptr) {
        return Action{.verb = verb::choose, .text = std::to_string(number - numbers.begin() + 1)};
    }
    const auto offered = choices_on_offer(state, player);
    const bool is_farewell = line == "bye" || line == "goodbye" || line == "good bye";
    std::vector<const Choice*> meant;
    for (const Choice* on_offer : offered) {
        const Choice& choice = *on_offer;
        if (is_farewell && choice.next == Symbol::empty && choice.effects == Script::empty) {
            return Action{.verb = verb::choose, .choice = choice.id};
        }
        const Words own = text::plain_words(filled_in(state, player, choice.say));
        if (own == words ||
            (text::has_phrase(own, words) && number_listed_for(state, player, choice.id) > 0)) {
            meant.push_back(&choice);
        }
    }
    return meant.size() == 1 ? std::optional(Action{.verb = verb::choose, .choice = meant[0]->id})
                             : std::nullopt;
}

std::string spelt_out(const State& state, Ref player, const Choice& choice) {
    return fmt::format("choose {} ({})", number_listed_for(state, player, choice.id),
                       filled_in(state, player, choice.say));
}

std::optional<SpeltChoice> read_spelt_choice(const State& state, Ref player, std::string_view line,
                                             bool starts_command) {
    const DialogueNode* node = current_node(state, player);
    constexpr std::string_view verb = "choose ";
    const std::size_t after_number = line.find_first_not_of("0123456789", verb.size());
    if (line.starts_with(verb) && after_number != std::string_view::npos &&
        line.substr(after_number).starts_with(" (")) {
        const std::string_view rest = line.substr(after_number + 2);
        for (const Choice* choice : choices_on_offer(state, player)) {
            const std::string words = filled_in(state, player, choice->say) + ')';
            if (rest.starts_with(words)) {
                return SpeltChoice{{.verb = verb::choose, .choice = choice->id},
                                   rest.substr(words.size())};
            }
        }
        return SpeltChoice{{.verb = verb::choose, .text = "0"}};
    }
    if (node == nullptr || starts_command) {
        return std::nullopt;
    }
    const Words typed = text::plain_words(line);
    for (std::size_t number = 1; number <= node->choices.size() && typed.size() > 1; ++number) {
        const Choice* choice = choice_listed_as(state, player, number);
        const std::string words = choice != nullptr ? filled_in(state, player, choice->say) : "";
        if (choice != nullptr &&
            (typed == text::plain_words(words) ||
             typed == text::plain_words(fmt::format("{} {}", number, words)))) {
            return SpeltChoice{{.verb = verb::choose, .choice = choice->id}};
        }
    }
    return std::nullopt;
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
