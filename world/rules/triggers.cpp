#include "world/rules/triggers.hpp"

#include <algorithm>

#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"

namespace stanze::world {
namespace {

bool consider(Turn& turn, const Rule& rule) {
    const bool does_hold = holds(turn, rule.conditions);
    turn.note(happening::RuleTested{&rule, does_hold});
    return does_hold;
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
                                  change.cell == Cell{Aspect::place, turn.actor()};
                       });
    if ((ends || !changes.empty() || !tells_actor) && !tells_others) {
        turn.note(happening::Did{action, true, !moves, tells_actor});
    }
}

}  // namespace

bool is_live(const State& state, Ref actor, const Rule& rule) {
    const auto cell = [&](Aspect aspect) {
        return state.world().puzzle_slot(aspect, rule.id).of(actor);
    };
    const bool is_enabled = rule.enabled
                                ? !state.is_in(cell(Aspect::switched), exactly(Switch::off))
                                : state.is_in(cell(Aspect::switched), exactly(Switch::on));
    return is_enabled && (!rule.once || state.is_in(cell(Aspect::spent), exactly(0)));
}

void try_rule(Turn& turn, const Rule& rule) {
    if (!is_live(turn.state(), turn.actor(), rule)) {
        return;
    }
    if (consider(turn, rule)) {
        run_rule(turn, rule, none);
    } else if (!rule.otherwise.empty()) {
        turn.note(happening::Told{rule.otherwise});
    }
}

void fire(Turn& turn, const char* occasion, Ref subject) {
    for (const Rule* rule : turn.world().rules.matching(occasion, subject)) {
        try_rule(turn, *rule);
    }
}

std::optional<Tried> offer_to_rules(Turn& turn, const Action& action) {
    const Rule* first_match = nullptr;
    for (const Rule* rule : turn.world().rules.matching(action.verb, action.thing, action.target)) {
        if (!is_live(turn.state(), turn.actor(), *rule)) {
            continue;
        }
        if (consider(turn, *rule)) {
            show_deed(turn, *rule, action);
            run_rule(turn, *rule, action.thing);
            return Tried{};
        }
        first_match = first_match == nullptr ? rule : first_match;
    }
    if (first_match == nullptr || first_match->otherwise.empty()) {
        return std::nullopt;
    }
    return refuse(Refusal::Reason::authored, {}, first_match->otherwise);
}

}  // namespace stanze::world
