#include "world/rules/answers.hpp"

#include <algorithm>

#include "world/model/lists.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {

const Rule* rule_awaiting_answer(const State& state, Ref player) {
    const auto id = static_cast<Symbol>(state.peek({Aspect::answering, player}));
    const Rule* rule = id != Symbol::empty ? state.world().rules.find(id) : nullptr;
    return rule != nullptr && !rule->on.answers.empty() && is_live(state, player, *rule) ? rule
                                                                                         : nullptr;
}

std::vector<const Rule*> passwords_for(const State& state, Ref player, const std::string& verb) {
    const auto is_at_hand = [&](Ref what) {
        return what == none || is_in_sight(state, player, what);
    };
    return filtered(state.world().rules.with_answers(verb), [&](const Rule* rule) {
        return is_live(state, player, *rule) && is_at_hand(rule->on.thing) &&
               is_at_hand(rule->on.target);
    });
}

bool is_password(const State& state, Ref player, const std::vector<const Rule*>& rules,
                 const std::string& words) {
    return std::ranges::any_of(rules, [&](const Rule* rule) {
        return is_answer_to(state.world(), *rule, words) &&
               may_hold(state, player, rule->conditions);
    });
}

void hear_password(Turn& turn, const std::vector<const Rule*>& rules, const std::string& words) {
    const Rule* explaining = nullptr;
    for (const Rule* rule : rules) {
        if (!is_answer_to(turn.world(), *rule, words)) {
            continue;
        }
        if (run_if_it_holds(turn, *rule)) {
            return;
        }
        explaining = explaining == nullptr && !rule->otherwise.empty() ? rule : explaining;
    }
    if (turn.state().oracle() != nullptr) {
        return;
    }
    for (const Rule* rule : rules) {
        if (explaining == nullptr && !rule->otherwise.empty() &&
            may_hold(turn.state(), turn.actor(), rule->conditions)) {
            explaining = rule;
        }
    }
    if (explaining != nullptr) {
        turn.note(happening::Told{explaining->otherwise});
    }
}

}  // namespace stanze::world
