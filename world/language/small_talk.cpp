#include "world/language/small_talk.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"
#include "world/rules/dialogue.hpp"

namespace stanze::world {

std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed) {
    constexpr auto numbers = std::to_array<std::string_view>(
        {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"});
    Words words(typed.begin(), typed.end());
    std::erase(words, ",");
    const std::string line = joined(words);
    const auto offered = choices_on_offer(state, player);
    const bool is_farewell = line == "bye" || line == "goodbye" || line == "good bye";
    std::vector<const Choice*> meant;
    for (std::size_t index = 0; index < offered.size(); ++index) {
        const Choice& choice = *offered[index];
        if ((index < numbers.size() && line == numbers.at(index)) ||
            (is_farewell && choice.next == Symbol::empty && choice.effects == Script::empty)) {
            return Action{.verb = "choose", .choice = choice.id};
        }
        if (text::has_phrase(text::plain_words(choice.say), words)) {
            meant.push_back(&choice);
        }
    }
    return meant.size() == 1 ? std::optional(Action{.verb = "choose", .choice = meant[0]->id})
                             : std::nullopt;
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
    for (const Ref ref : state.maybe_at(state.place_of(player))) {
        if (state[ref].kind == Kind::character && !state.is_player(ref) && ref != player &&
            (best == none || likelihood(ref) > likelihood(best))) {
            best = ref;
        }
    }
    return best;
}

}  // namespace stanze::world
