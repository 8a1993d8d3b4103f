#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "world/model/lists.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/explanation.hpp"
#include "world/proof/relaxation.hpp"
#include "world/proof/scripts.hpp"
#include "world/state/timers.hpp"
#include "world/words/naming.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_needs = 3;

// A Need is a cell with the values that a step asks of it.
struct Need {
    Cell cell;
    std::vector<Value> values;
    std::vector<Value> possible;

    Value least() const { return std::ranges::min(values); }
};

std::string numbers_in_words(const Need& need) {
    const auto [least, most] = std::ranges::minmax(need.values);
    const Range range{least, most};
    if (least == most) {
        return std::to_string(least);
    }
    if (std::ranges::count_if(need.possible, [&](Value any) { return range.holds(any); }) >
        std::ssize(need.values)) {
        return fmt::format("a value such as {} or {}", least, most);
    }
    if (least == std::ranges::min(need.possible)) {
        return fmt::format("at most {}", most);
    }
    return most == std::ranges::max(need.possible) ? fmt::format("at least {}", least)
                                                   : fmt::format("from {} to {}", least, most);
}

std::string state_of_timer(const State& state, const Need& need) {
    const Cell timer = beside_timer(Aspect::timer, need.cell);
    if (timer.subject != none && !state.is_played(timer.subject)) {
        return ", which stands still since its player has left, to run";
    }
    if (state.peek(timer) != 0 || need.cell != timer || need.least() == 0) {
        return need.values == std::vector<Value>{0} && need.cell == timer
                   ? " to stand still"
                   : " to have another time left";
    }
    if (peek_time_left(state, timer) == 0) {
        return ", which has run out, to run";
    }
    return ", which is paused or stopped, to run";
}

std::string state_of_thing(const World& world, const Need& need) {
    const bool is_set = need.least() != 0;
    switch (need.cell.aspect) {
        case Aspect::open:
            return is_set ? " to be open" : " to be shut";
        case Aspect::locked:
            return is_set ? " to be locked" : " to be unlocked";
        case Aspect::hidden:
            return is_set ? " to be hidden" : " to be in sight";
        case Aspect::lit:
            return is_set ? " to be lit" : " to be out";
        case Aspect::fuel:
            return " to have fuel left";
        case Aspect::hostility:
            return " to be in another mood";
        case Aspect::own_state:
            return is_set ? fmt::format(" to be in the state \"{}\"",
                                        world.symbols.name(static_cast<Symbol>(need.least())))
                          : " to be in another state";
        default:
            return "";
    }
}

std::optional<ProofNote> need_of_entity(const State& state, const Need& need) {
    const Ref subject = need.cell.subject;
    const auto value = static_cast<Ref>(need.values.front());
    const bool is_place = need.cell.aspect == Aspect::place;
    if (state.is_player(subject) || subject == none) {
        return is_place
                   ? std::optional(ProofNote{fmt::format("a way into \"{}\"", state[value].name),
                                             state[value].place})
                   : std::nullopt;
    }
    if (need.cell.aspect == Aspect::route) {
        return ProofNote{fmt::format("an exit of \"{}\"", state[subject].name),
                         state[subject].place};
    }
    const std::string how = state_of_thing(state.world(), need);
    return is_place || !how.empty()
               ? std::optional(ProofNote{name_of(state, subject) + how, state[subject].place})
               : std::nullopt;
}

// The note's message is a phrase, such as "the brass key".
std::optional<ProofNote> phrase_for(const State& state, const State& now, const Need& need) {
    const World& world = state.world();
    const Cell& cell = need.cell;
    const auto name = [&] { return world.symbols.name(Symbol{cell.item}); };
    if (const Ref kind = kind_in(cell); kind != none) {
        return ProofNote{"enough " + world[kind].counted->plural, world[kind].place};
    }
    switch (cell.aspect) {
        case Aspect::flag:
            return ProofNote{fmt::format("the flag \"{}\" to be {}", name(),
                                         need.least() != 0 ? "set" : "clear")};
        case Aspect::number:
            return ProofNote{
                fmt::format("the number \"{}\" to be {}", name(), numbers_in_words(need))};
        case Aspect::text:
            return ProofNote{fmt::format("another value of \"{}\"", name())};
        case Aspect::goal:
            return need.least() == 0
                       ? std::nullopt
                       : std::optional(ProofNote{fmt::format(
                             "the goal \"{}\"", world.goals.at(Symbol{cell.item}).name)});
        case Aspect::points:
            return need.least() <= 0 ? std::nullopt
                                     : std::optional(ProofNote{
                                           fmt::format("{} points for one player", need.least())});
        case Aspect::timer:
            return ProofNote{fmt::format("the timer \"{}\"{}", name(), state_of_timer(now, need)),
                             world.timers.at(Symbol{cell.item}).place};
        case Aspect::role: {
            const auto role =
                std::ranges::find(world.roles, static_cast<Symbol>(need.least()), &Role::id);
            return ProofNote{role == world.roles.end()
                                 ? "a player who can still choose a role"
                                 : fmt::format("a player in the role \"{}\"", role->name)};
        }
        case Aspect::away_since:
            return ProofNote{"the player who has left"};
        case Aspect::spent:
        case Aspect::switched: {
            const Rule& rule = *world.rules.find(Symbol{cell.item});
            return ProofNote{"another turn of " + name_of_rule(world, rule), rule.place};
        }
        default:
            return need_of_entity(state, need);
    }
}

// Returns the guards of the first step of the plan that cannot be taken.
std::vector<const Guard*> first_unmet(const Plan& plan, Valuation point) {
    std::vector<const Guard*> unmet;
    for (const Transition* step : plan) {
        for (const Guard& guard : step->guards) {
            if (!std::ranges::binary_search(guard.digits, point[guard.variable])) {
                unmet.push_back(&guard);
            }
        }
        if (!unmet.empty()) {
            break;
        }
        step->apply_to(point);
    }
    return unmet;
}

// Returns the places that the last step took things from, where each alone would have left hope.
std::vector<Guard> things_taken_away(const Route& route, const System& played, const Plan& wins) {
    Relaxation hope(played, wins);
    std::vector<Guard> places;
    if (route.before.empty() || hope.explore(route.after)) {
        return places;
    }
    for (Variable variable = 0; variable < route.after.size(); ++variable) {
        const Cell& cell = played.domains[variable].cell;
        if (cell.aspect != Aspect::place || route.state.is_player(cell.subject) ||
            route.before[variable] == route.after[variable]) {
            continue;
        }
        Valuation spared = route.after;
        spared[variable] = route.before[variable];
        if (hope.explore(spared)) {
            places.push_back({variable, {route.before[variable]}});
        }
    }
    return places;
}

// Of the rules for the last command, it is the first that makes one of the changes that were seen.
const Rule* rule_behind(const Route& route, const System& system, const World& world) {
    if (route.last_move == nullptr || route.last_move->kind != Move::Kind::command) {
        return nullptr;
    }
    std::set<Cell> changed;
    for (Variable variable = 0; variable < route.before.size(); ++variable) {
        if (route.before[variable] != route.after[variable]) {
            changed.insert(system.domains[variable].cell);
        }
    }
    const Move& move = *route.last_move;
    for (const Rule* rule :
         world.rules.matching(move.action.verb, move.action.thing, move.action.target)) {
        bool fits = changed.contains(world.puzzle_slot(Aspect::spent, rule->id).of(move.actor));
        for_each_write(world, rule->effects, [&](const Writes& writes) {
            fits = fits ||
                   std::ranges::any_of(writes.cells,
                                       [&](const SlotRange& written) {
                                           return changed.contains(written.slot.of(move.actor));
                                       }) ||
                   std::ranges::any_of(writes.moves, [&](const Relocation& moved) {
                       return changed.contains({Aspect::place, moved.what});
                   });
        });
        if (fits) {
            return rule;
        }
    }
    return nullptr;
}

}  // namespace

std::vector<ProofNote> needs_lost_on(const Route& route, const System& system,
                                     const Scenario& scenario, WorkMeter& meter) {
    const System played = system.only([&](const Transition& any) {
        return any.can_happen() && scenario.moves[any.move].kind != Move::Kind::leave;
    });
    const Plan wins =
        played.all([](const Transition& any) { return any.kind == Transition::Kind::win; });
    const Valuation before = route.before.empty() ? Valuation(system.domains.size()) : route.before;
    const Plan plan = find_plan_to(played, before, wins, meter).value_or(Plan{});
    Relaxation relaxation(played, {});
    relaxation.explore(route.after);
    std::vector<const Guard*> lost;
    for (const Transition* step : plan) {
        for (const Guard& guard : step->guards) {
            if (std::ranges::all_of(guard.digits, [&](Digit digit) {
                    return relaxation.cost_of(guard.variable, digit) == Relaxation::never;
                })) {
                lost.push_back(&guard);
            }
        }
    }
    const std::vector<Guard> taken = things_taken_away(route, played, wins);
    lost = lost.empty() ? first_unmet(plan, route.after) : lost;
    for (const Guard& place : taken) {
        lost.insert(lost.begin(), &place);
    }
    std::vector<ProofNote> needs;
    for (const Guard* guard : lost) {
        const Domain& domain = system.domains[guard->variable];
        const Need need{
            domain.cell,
            transformed(guard->digits, [&](Digit digit) { return domain.values[digit]; }),
            domain.values};
        if (const auto phrase = phrase_for(scenario.start, route.state, need);
            phrase && needs.size() < most_needs) {
            add_notes(
                needs,
                {{fmt::format("A win needed {}, and that is now out of reach.", phrase->message),
                  phrase->place}});
        }
    }
    if (const Rule* rule = rule_behind(route, system, scenario.world);
        rule != nullptr && !needs.empty()) {
        needs.push_back(
            {fmt::format("That comes of {}.", name_of_rule(scenario.world, *rule)), rule->place});
    }
    return needs;
}

}  // namespace stanze::world::proof
