#include "world/rules/triggers.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"
#include "world/words/answers.hpp"

namespace stanze::world {
namespace {

bool consider(Turn& turn, const Rule& rule) {
    const bool does_hold = holds(turn, rule.conditions);
    turn.note(happening::RuleTested{&rule, does_hold});
    return does_hold;
}

bool is_spent(const State& state, Ref actor, const Rule& rule) {
    return rule.once &&
           !state.is_in(state.world().puzzle_slot(Aspect::spent, rule.id).of(actor), exactly(0));
}

void run_rule(Turn& turn, const Rule& rule, Ref named) {
    if (rule.once) {
        turn.set(turn.world().puzzle_slot(Aspect::spent, rule.id).of(turn.actor()), 1);
    }
    turn.descend([&] { run_script(turn, rule.effects, named); });
}

// The deed is told before its consequences, so the rule is rehearsed to learn what it will do. One
// that only tells is most often a remark or a refusal, with nothing for others to see.
void show_deed(Turn& turn, const Rule& rule, const Action& action) {
    bool tells_actor = false;
    bool tells_others = false;
    bool ends = false;
    const auto listen = [&](const Turn& /*trial*/, const happening::Any& happening) {
        const auto* told = std::get_if<happening::Told>(&happening);
        const bool is_for_others = told != nullptr && told->to == Listeners::others;
        ends = ends || std::holds_alternative<happening::Ended>(happening);
        tells_others = tells_others || is_for_others;
        tells_actor = tells_actor || ends || (told != nullptr && !is_for_others) ||
                      std::holds_alternative<happening::Spoke>(happening);
    };
    const auto changes =
        turn.dry_run(listen, [&](Turn& trial) { run_script(trial, rule.effects, action.thing); });
    const bool moves = ends || std::ranges::any_of(changes, [&](const Turn::Change& change) {
                           return change.cell == Cell{Aspect::place, action.thing} ||
                                  (change.cell.aspect == Aspect::amount &&
                                   change.cell.item == index_of(action.thing)) ||
                                  change.cell == Cell{Aspect::place, turn.actor()};
                       });
    if (rule.others || ((ends || !changes.empty() || !tells_actor) && !tells_others)) {
        turn.note(happening::Did{action, true, !moves, tells_actor,
                                 rule.others ? &*rule.others : nullptr});
    }
}

// An "else" says best why a right answer did nothing. A wrong one gets the first that there is.
Tried refuse_answer(const World& world, const std::vector<const Rule*>& rules,
                    const std::string& answer) {
    const auto is_answered = [&](const Rule* rule) { return is_answer_to(world, *rule, answer); };
    const auto answered = std::ranges::find_if(rules, is_answered);
    const auto explaining =
        std::ranges::find_if(answered != rules.end() ? answered : rules.begin(), rules.end(),
                             [](const Rule* rule) { return !rule->otherwise.empty(); });
    if (explaining != rules.end()) {
        return refuse(Refusal::Reason::authored, {}, (*explaining)->otherwise);
    }
    return answered != rules.end()
               ? refuse(Refusal::Reason::nothing_happens)
               : refuse(Refusal::Reason::wrong_answer, rules.front()->on.thing != none
                                                           ? std::vector{rules.front()->on.thing}
                                                           : std::vector<Ref>{});
}

Tried ask_for_answer(Turn& turn, const Rule& rule) {
    if (turn.state().oracle() == nullptr) {
        turn.set({Aspect::answering, turn.actor()}, index_of(rule.id));
        turn.note(happening::Report::question);
    }
    return {};
}

// A plain rule that follows those with answers is their penalty, which only a wrong answer earns.
// One with conditions of its own may also be for the times when no answer is wanted.
bool is_unearned_penalty(const Turn& turn, const Action& action, std::span<const Rule* const> rules,
                         const Rule& rule) {
    if (!turn.world().rules.has_answers() || !rule.on.answers.empty() || !rule.conditions.empty() ||
        !rule.enabled) {
        return false;
    }
    const State& state = turn.state();
    bool is_solved = false;
    bool is_asked = false;
    for (const Rule* earlier :
         rules.first(static_cast<std::size_t>(std::ranges::find(rules, &rule) - rules.begin()))) {
        if (earlier->on.answers.empty()) {
            continue;
        }
        if (!is_live(state, turn.actor(), *earlier)) {
            is_solved = is_solved || is_spent(state, turn.actor(), *earlier);
        } else if (!action.answer || is_answer_to(turn.world(), *earlier, *action.answer)) {
            return true;
        } else {
            is_asked = true;
        }
    }
    return is_solved && !is_asked;
}

// None of these rules has taken the action, though each is live.
std::optional<Tried> after_passing(Turn& turn, const Action& action,
                                   std::vector<const Rule*> rules) {
    if (const Rule& first = *rules.front();
        first.on.answers.empty() && !first.otherwise.empty() && !action.answer) {
        return refuse(Refusal::Reason::authored, {}, first.otherwise);
    }
    const std::string& otherwise = rules.front()->otherwise;
    std::erase_if(rules, [](const Rule* rule) { return rule->on.answers.empty(); });
    if (rules.empty()) {
        return otherwise.empty()
                   ? std::nullopt
                   : std::optional<Tried>(refuse(Refusal::Reason::authored, {}, otherwise));
    }
    return action.answer ? refuse_answer(turn.world(), rules, *action.answer)
                         : ask_for_answer(turn, *rules.front());
}

}  // namespace

bool is_live(const State& state, Ref actor, const Rule& rule) {
    const Cell switched = state.world().puzzle_slot(Aspect::switched, rule.id).of(actor);
    const bool is_enabled = rule.enabled ? !state.is_in(switched, exactly(Switch::off))
                                         : state.is_in(switched, exactly(Switch::on));
    return is_enabled && !is_spent(state, actor, rule);
}

bool run_if_it_holds(Turn& turn, const Rule& rule) {
    if (!consider(turn, rule)) {
        return false;
    }
    if (rule.others && !rule.others->empty() && turn.actor() != none) {
        turn.note(happening::Told{*rule.others, Listeners::others});
    }
    run_rule(turn, rule, none);
    return true;
}

void try_rule(Turn& turn, const Rule& rule) {
    if (is_live(turn.state(), turn.actor(), rule) && !run_if_it_holds(turn, rule) &&
        !rule.otherwise.empty()) {
        turn.note(happening::Told{rule.otherwise});
    }
}

void fire(Turn& turn, const char* occasion, Ref subject) {
    for (const Rule* rule : turn.world().rules.matching(occasion, subject)) {
        try_rule(turn, *rule);
    }
}

std::optional<Tried> offer_to_rules(Turn& turn, const Action& action, Answers answers) {
    std::vector<const Rule*> passed;
    const auto rules = turn.world().rules.matching(action.verb, action.thing, action.target);
    for (const Rule* rule : rules) {
        const bool wants_answer = !rule->on.answers.empty();
        if ((wants_answer && answers == Answers::are_spoken) ||
            !is_live(turn.state(), turn.actor(), *rule) ||
            (answers == Answers::are_given && is_unearned_penalty(turn, action, rules, *rule))) {
            continue;
        }
        if (wants_answer && !action.answer) {
            if (may_hold(turn.state(), turn.actor(), rule->conditions)) {
                return ask_for_answer(turn, *rule);
            }
        } else if ((!wants_answer ||
                    is_answer_to(turn.world(), *rule, action.answer.value_or(""))) &&
                   consider(turn, *rule)) {
            show_deed(turn, *rule, action);
            run_rule(turn, *rule, action.thing);
            return Tried{};
        }
        passed.push_back(rule);
    }
    return passed.empty() ? std::nullopt : after_passing(turn, action, std::move(passed));
}

}  // namespace stanze::world
