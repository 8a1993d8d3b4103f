#include "world/verbs/implicit_actions.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/model/names.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/rules/triggers.hpp"
#include "world/rules/walking.hpp"
#include "world/state/placement.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/counts.hpp"
#include "world/verbs/everyday.hpp"
#include "world/verbs/offering.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/perform.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

std::string_view usual_name(const Action& action) {
    const Verb* verb = find_verb(action.verb);
    return verb != nullptr ? verb->name : action.verb;
}

bool came_to_nothing(const Refusal& refusal) {
    const auto reason = refusal.reason;
    return reason == nothing_happens || reason == cannot || reason == holds_nothing ||
           reason == do_not_combine || reason == unwanted || reason == is_nobody ||
           reason == will_not_trade || reason == not_worn || reason == needs_target ||
           reason == peaceful || reason == wrong_key;
}

bool wants_it_in_hand(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    return action.thing != none && !state[action.thing].fixed && !state[action.thing].counted &&
           state.carrier_of(action.thing) == none &&
           std::ranges::any_of(
               turn.world().rules.matching(action.verb, action.thing, action.target),
               [&](const Rule* rule) {
                   return is_live(state, turn.actor(), *rule) && needs_in_hand(*rule, action.thing);
               });
}

std::optional<Action> step_before(const Turn& turn, const Action& action, const Refusal& refusal) {
    if (!turn.state().is_player(turn.actor())) {
        return std::nullopt;
    }
    const Verb* row = find_verb(action.verb);
    const auto steps = row != nullptr ? row->first_steps : Verb::FirstSteps{};
    if (refusal.reason == not_held && steps.take) {
        const Ref thing = refusal.about.front();
        const bool takes_one = thing != action.thing || (action.count == several &&
                                                         is_among(usual_name(action), "eat,drink"));
        return Action{.verb = verb::take,
                      .thing = thing,
                      .count = takes_one ? 0 : action.count,
                      .from = thing == action.thing ? action.from : none};
    }
    if (refusal.reason == closed && steps.open) {
        return Action{verb::open, refusal.about.front()};
    }
    if (refusal.reason == locked && steps.unlock) {
        return Action{verb::unlock, refusal.about.front(), action.target};
    }
    if (came_to_nothing(refusal) && wants_it_in_hand(turn, action)) {
        return Action{verb::take, action.thing};
    }
    return std::nullopt;
}

// Finds the one thing that the rules let a player do with these, whichever was named first.
std::optional<Action> only_use_by_rule(const Turn& turn, Ref first, Ref second) {
    std::optional<Action> found;
    for (const auto& [thing, target] : {std::pair{first, second}, {second, first}}) {
        for (const Rule* rule : turn.world().rules.about(thing)) {
            if (rule->on.target == target && !rule->is_secret_with(rule->on.verbs.front()) &&
                is_live(turn.state(), turn.actor(), *rule)) {
                found = found.value_or(Action{rule->on.verbs.front(), thing, target});
            }
        }
    }
    return found;
}

std::optional<Action> use_of_two(const Turn& turn, const Action& action) {
    const Entity& thing = turn.state()[action.thing];
    const Entity& target = turn.state()[action.target];
    const std::string_view verb = usual_name(action);
    if (auto by_rule = only_use_by_rule(turn, action.thing, action.target)) {
        return by_rule;
    }
    if (target.key == action.thing) {
        return Action{verb::unlock, action.target, action.thing};
    }
    if (std::ranges::find_first_of(thing.part_of, target.part_of) != thing.part_of.end()) {
        return Action{verb::combine, action.thing, action.target};
    }
    if (target.weakness == action.thing ||
        (verb == verb::use && thing.damage > 0 && target.health > 0)) {
        return Action{verb::attack, action.target, action.thing};
    }
    // Nobody expects to lose their hat by using it.
    const bool is_worn = turn.state().peek({Aspect::worn, action.thing}) != 0;
    if (target.kind == Kind::character &&
        ((verb == verb::use && !is_worn) || verb == verb::offer)) {
        return Action{verb::give, action.thing, action.target};
    }
    if (target.takes_things() && verb == verb::use) {
        return Action{verb::put, action.thing, action.target};
    }
    return std::nullopt;
}

std::optional<Action> use_of_one(const State& state, const Action& action) {
    const Entity& thing = state[action.thing];
    const std::string_view verb = usual_name(action);
    if (verb == verb::take_off) {
        return state.carrier_of(action.thing) == none
                   ? std::optional(Action{verb::take, action.thing})
                   : std::nullopt;
    }
    if (thing.nourishment && (verb == verb::use || verb == verb::eat || verb == verb::drink)) {
        return Action{thing.nourishment->is_drink ? verb::drink : verb::eat, action.thing};
    }
    if (verb == verb::go && state.world().is_region(action.thing)) {
        return Action{verb::step_in, action.thing};
    }
    if (verb == verb::open && !thing.openable && is_of_sort(state, action.thing, "reading")) {
        return Action{verb::read, action.thing};
    }
    if (verb != verb::use) {
        return std::nullopt;
    }
    const char* fitting = thing.light                     ? verb::light
                          : thing.wearable                ? verb::wear
                          : thing.openable                ? verb::open
                          : thing.kind == Kind::character ? verb::talk
                                                          : nullptr;
    return fitting != nullptr ? std::optional(Action{fitting, action.thing}) : std::nullopt;
}

// The actor walks to whatever the action is done to, if that has to be touched.
void approach(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref room = turn.room();
    const auto& exits = state[room].exits;
    const Verb* verb = find_verb(action.verb);
    if (verb != nullptr ? verb->works_from_afar : is_for_crew(state, turn.actor(), action)) {
        return;
    }
    if (const auto exit = std::ranges::find(exits, action.direction, &Exit::direction);
        exit != exits.end()) {
        walk(turn, turn.actor(), exit_area_of(state, room, *exit).stand);
        return;
    }
    for (const Ref named : {action.target, action.thing}) {
        const Ref what = where_to_reach(state, turn.actor(), action, named);
        if (what != none && what != turn.actor() && !state.is_within(what, turn.actor()) &&
            is_in_sight(state, turn.actor(), what)) {
            const Ref carrier = state.carrier_of(what);
            walk(turn, turn.actor(),
                 stand_by(state, room, carrier != none ? carrier : what, turn.actor()));
            return;
        }
    }
}

}  // namespace

Tried with_first_steps(Turn& turn, const Action& action) {
    approach(turn, action);
    Tried tried = perform(turn, action);
    while (!tried) {
        const Refusal refusal = tried.error();
        const auto step = step_before(turn, action, refusal);
        if (!step) {
            break;
        }
        if (const Tried prepared = with_first_steps(turn, *step); !prepared) {
            return prepared;
        }
        approach(turn, action);
        tried = perform(turn, action);
        if (!tried && tried.error().reason == refusal.reason &&
            tried.error().about == refusal.about) {
            return refuse(authored);  // A rule took the step over, and has had its say.
        }
        turn.count_effect();
    }
    return tried;
}

namespace {

Tried as_it_was_meant(Turn& turn, const Action& action) {
    Tried tried = with_first_steps(turn, action);
    if (tried || !came_to_nothing(tried.error()) || action.thing == none ||
        is_answered_apart(action.verb)) {
        return tried;
    }
    auto meant =
        action.target != none ? use_of_two(turn, action) : use_of_one(turn.state(), action);
    if (meant && (meant->verb != action.verb || meant->thing != action.thing)) {
        if (meant->thing == action.thing) {
            meant->count = action.count;
            meant->from = action.from;
        }
        return with_first_steps(turn, *meant);
    }
    return tried;
}

Tried do_or_answer(Turn& turn, const Action& action) {
    if (!action.detail.empty()) {
        return answer_about_detail(turn, action);
    }
    if (auto refused = action.is_part ? refuse_whole_for_part(turn, action) : std::nullopt) {
        return std::move(*refused);
    }
    if (action.thing != none && std::string_view(action.verb) == verb::search) {
        if (const auto look = in_place_of_search(turn, action)) {
            return with_first_steps(turn, *look);
        }
    }
    Tried tried = as_it_was_meant(turn, action);
    if (tried) {
        return tried;
    }
    return answer_everyday(turn, action, std::move(tried));
}

Tried with_counted_things(Turn& turn, const Action& action, Tried (*go_on)(Turn&, const Action&)) {
    if (turn.world().counted_things.empty()) {
        return go_on(turn, action);
    }
    return with_kinds(turn.state(), action).and_then([&](const Action& counted) {
        return go_on(turn, counted);
    });
}

}  // namespace

Tried carry_out(Turn& turn, const Action& action) {
    return with_counted_things(turn, action, do_or_answer);
}

Tried carry_out_in_earnest(Turn& turn, const Action& action) {
    return with_counted_things(turn, action, as_it_was_meant);
}

}  // namespace stanze::world
