#include "world/rules/solving.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <vector>

#include "world/model/reads_and_writes.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/progress.hpp"
#include "world/rules/triggers.hpp"

namespace stanze::world {
namespace {

// An Aim is to bring a goal so far or, with no goal, to win.
struct Aim {
    Symbol goal = Symbol::empty;
    Progress to = Progress::complete;

    bool is_served_by(const Writes& writes) const {
        return goal == Symbol::empty
                   ? writes.wins
                   : std::ranges::any_of(writes.cells, [&](const SlotRange& written) {
                         return written.slot.cell == Cell{Aspect::goal, none, index_of(goal)} &&
                                written.range.holds(index_of(to));
                     });
    }

    bool is_reached(const Turn& turn) const {
        if (goal == Symbol::empty) {
            return turn.ending == Turn::Ending::won;
        }
        return (to == Progress::complete ? is_complete : is_in_journal)(turn.state(), turn.actor(),
                                                                        goal);
    }
};

// A Solution is a script that can reach an aim.
struct Solution {
    Script effects{};
    const Rule* rule = nullptr;
    Script sequel{};  // An answer leads to a dialogue node that has these effects.
};

Script script_after(Script at) {
    return Script{index_of(at) + 1};
}

std::span<const Decision::Option> options_at(const World& world, const Effect& effect) {
    const auto* decide = std::get_if<effect::Decide>(&effect);
    return decide != nullptr ? world.decisions.at(decide->decision).options
                             : std::span<const Decision::Option>{};
}

bool only_holds_up(const Effect& effect) {
    return std::holds_alternative<effect::Wait>(effect) ||
           std::holds_alternative<effect::Linger>(effect) ||
           std::holds_alternative<effect::Hold>(effect);
}

// Says whether some branch from here on serves the aim, perhaps through a rule that it runs.
bool can_serve(const World& world, Script from, const Aim& aim) {
    std::set<Script> seen{Script::empty};
    for (std::vector<Script> open{from}; !open.empty();) {
        const Script at = open.back();
        open.pop_back();
        if (!seen.insert(at).second) {
            continue;
        }
        const Effect& effect = world.code[index_of(at)];
        const Writes writes = writes_of(effect);
        if (aim.is_served_by(writes)) {
            return true;
        }
        open.push_back(writes.jumps_to);
        for (const Decision::Option& option : options_at(world, effect)) {
            open.push_back(option.effects);
        }
        if (writes.runs_rule != Symbol::empty) {
            open.push_back(world.rules.find(writes.runs_rule)->effects);
        }
        if (!writes.stops && !std::holds_alternative<effect::Jump>(effect)) {
            open.push_back(script_after(at));
        }
    }
    return false;
}

// What players do comes first, since a rule that it sets off holds only the rest of what happens.
std::vector<Solution> solutions_for(const World& world, const Aim& aim) {
    std::vector<Solution> found;
    const auto add = [&](const Solution& solution) {
        if (can_serve(world, solution.effects, aim)) {
            found.push_back(solution);
        }
    };
    for (const Rule& rule : world.rules.all()) {
        add({rule.effects, &rule});
    }
    for (const auto& [id, node] : world.nodes) {
        for (const Choice& choice : node.choices) {
            const auto next = world.nodes.find(choice.next.value_or(Symbol::empty));
            add({choice.effects, nullptr,
                 next == world.nodes.end() ? Script::empty : next->second.effects});
        }
        add({node.effects});
    }
    for (const Entity& entity : world.entities) {
        for (const Topic& topic : entity.topics) {
            add({topic.effects});
        }
    }
    for (const auto& [id, activity] : world.society.activities) {
        add({activity.effects});
    }
    std::ranges::stable_sort(found, {}, [](const Solution& any) {
        return any.rule == nullptr
                   ? std::pair(false, false)
                   : std::pair(!any.rule->on.is_command(), any.rule->on.verbs.empty());
    });
    return found;
}

void carry_out(Turn& turn, const Solution& solution, const Aim& aim);

// Until the aim is reached, it skips waits, and leaves no branch that leads there for one that does
// not.
void steer_script(Turn& turn, Script at, const Aim& aim) {
    const World& world = turn.world();
    while (!aim.is_reached(turn) && can_serve(world, at, aim)) {
        const Effect& effect = world.code[index_of(at)];
        const Writes writes = writes_of(effect);
        const Script next = script_after(at);
        const Rule* rule =
            writes.runs_rule == Symbol::empty ? nullptr : world.rules.find(writes.runs_rule);
        if (rule != nullptr && can_serve(world, rule->effects, aim)) {
            carry_out(turn, {rule->effects, rule}, aim);
            at = next;
        } else if (std::holds_alternative<effect::Fork>(effect)) {
            steer_script(turn, next, aim);
            at = writes.jumps_to;
        } else if (const auto options = options_at(world, effect); !options.empty()) {
            const auto serving = std::ranges::find_if(options, [&](const Decision::Option& any) {
                return can_serve(world, any.effects, aim);
            });
            at = serving != options.end() ? serving->effects : writes.jumps_to;
        } else if (only_holds_up(effect) ||
                   (writes.tests != nullptr && !can_serve(world, writes.jumps_to, aim))) {
            at = next;
        } else if (writes.tests != nullptr && !can_serve(world, next, aim)) {
            at = writes.jumps_to;
        } else {
            at = run_effect(turn, at);
        }
    }
    run_script(turn, at);
}

void carry_out(Turn& turn, const Solution& solution, const Aim& aim) {
    if (const Rule* rule = solution.rule) {
        if (std::ranges::count(rule->on.verbs, occasion::death) > 0 && rule->on.thing != none &&
            turn.state().place_of(rule->on.thing) != none) {
            turn.descend([&] { die(turn, rule->on.thing); });
            if (aim.is_reached(turn)) {
                return;
            }
        }
        if (rule->once) {
            turn.set(turn.world().puzzle_slot(Aspect::spent, rule->id).of(turn.actor()), 1);
        }
    }
    turn.descend([&] {
        steer_script(turn, solution.effects, aim);
        run_script(turn, solution.sequel);
    });
}

// It is rehearsed, since a solution that loses the game or runs away is none.
bool works_out(Turn& turn, const Solution& solution, const Aim& aim) {
    bool is_reached = false;
    bool does_harm = false;
    turn.dry_run(
        [&](const Turn& trial, const happening::Any& happening) {
            does_harm = does_harm || trial.ending == Turn::Ending::lost ||
                        std::holds_alternative<happening::Reset>(happening);
        },
        [&](Turn& trial) {
            carry_out(trial, solution, aim);
            is_reached = aim.is_reached(trial);
        });
    return is_reached && !does_harm;
}

void pursue(Turn& turn, const Aim& aim) {
    if (aim.is_reached(turn)) {
        return;
    }
    for (const Solution& solution : solutions_for(turn.world(), aim)) {
        if (works_out(turn, solution, aim)) {
            carry_out(turn, solution, aim);
            return;
        }
    }
}

bool is_solvable(const World& world, Symbol goal) {
    const std::vector<Symbol>& parts = world.goals.at(goal).parts;
    return !solutions_for(world, {goal}).empty() ||
           (!parts.empty() &&
            std::ranges::all_of(parts, [&](Symbol part) { return is_solvable(world, part); }));
}

// A part that nothing completes by itself waits, or it would complete the whole before its rule.
void solve_with_parts(Turn& turn, Symbol goal) {
    if (is_complete(turn.state(), turn.actor(), goal)) {
        return;
    }
    std::vector<Symbol> parts = turn.world().goals.at(goal).parts;
    const auto rest = std::ranges::stable_partition(
        parts, [&](Symbol part) { return is_solvable(turn.world(), part); });
    for (const Symbol part : std::span(parts.begin(), rest.begin())) {
        solve_with_parts(turn, part);
    }
    pursue(turn, {goal});
    for (const Symbol part : rest) {
        solve_with_parts(turn, part);
    }
    advance_goal(turn, goal, Progress::complete);
}

bool has_hints_to_give(const Turn& turn, Symbol id) {
    const Goal& goal = turn.world().goals.at(id);
    return !is_complete(turn.state(), turn.actor(), id) &&
           (!goal.hints.empty() || std::ranges::any_of(goal.parts, [&](Symbol part) {
               return has_hints_to_give(turn, part);
           }));
}

void begin_goal_with_hints(Turn& turn, const std::vector<Symbol>& goals) {
    const auto goal =
        std::ranges::find_if(goals, [&](Symbol any) { return has_hints_to_give(turn, any); });
    if (goal == goals.end() || goal_to_hint_at(turn.state(), turn.actor()) != Symbol::empty) {
        return;
    }
    if (!is_in_journal(turn.state(), turn.actor(), *goal)) {
        pursue(turn, {*goal, Progress::begun});
        advance_goal(turn, *goal, Progress::begun);
    }
    begin_goal_with_hints(turn, turn.world().goals.at(*goal).parts);
}

}  // namespace

void solve_goal(Turn& turn, Symbol goal) {
    const World& world = turn.world();
    // Players can finish such a part only by finishing what it is a part of.
    Symbol whole = goal;
    while (whole != Symbol::empty && !is_solvable(world, whole)) {
        whole = world.goals.at(whole).parent;
    }
    solve_with_parts(turn, whole != Symbol::empty ? whole : goal);
    solve_with_parts(turn, goal);
    if (turn.ending != Turn::Ending::open ||
        turn.state().is(Aspect::ended, world.has_personal_puzzles ? turn.actor() : none)) {
        return;
    }
    begin_goal_with_hints(turn, world.quests);
    if (std::ranges::all_of(world.quests, [&](Symbol quest) {
            return is_complete(turn.state(), turn.actor(), quest);
        })) {
        pursue(turn, {});
    }
}

}  // namespace stanze::world
