#include "world/rules/perform.hpp"

#include <optional>

#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

bool is_in_sight(const State& state, Ref actor, Ref what) {
    const Ref person = state[what].kind == Kind::character ? what : state.holder_of(what);
    const bool is_away = state.is_player(person) && !state.is_played(person);
    return !is_away && state.room_of(what) == state.place_of(actor);
}

std::optional<Refusal> check_reach(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    for (const Ref what : {action.thing, action.target}) {
        if (what == none) {
            continue;
        }
        if (!is_in_sight(state, turn.actor(), what)) {
            return Refusal{not_here};
        }
        // Not even a rule lets one player eat what another is holding.
        const Ref holder = state.holder_of(what);
        if (state.is_player(holder) && holder != turn.actor() && action.verb != "examine") {
            return Refusal{held_by_another, "", {holder, what}};
        }
    }
    return std::nullopt;
}

std::optional<Refusal> check_shape(const Verb& verb, const Action& action) {
    using enum Verb::Shape;
    const Verb::Shape shape = verb.shape;
    if (shape == direction && action.direction.empty()) {
        return Refusal{needs_direction};
    }
    if ((shape == thing || shape == thing_and_target || shape == thing_and_maybe_target) &&
        action.thing == none) {
        return Refusal{needs_thing, action.verb};
    }
    if (shape == thing_and_target && action.target == none) {
        return Refusal{needs_target, action.verb, {action.thing}};
    }
    if (shape == listener_and_words && action.target == none) {
        return Refusal{needs_listener};
    }
    if ((shape == words || shape == listener_and_words) && action.text.empty()) {
        return Refusal{needs_words, action.verb};
    }
    return std::nullopt;
}

bool try_rules(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Rule* first_match = nullptr;
    for (const Rule* rule :
         state.world().rules.matching({action.verb, action.thing, action.target})) {
        if (rule->once && state.get({Aspect::spent, none, index_of(*rule->once)}) != 0) {
            continue;
        }
        if (holds(state, turn.actor(), rule->conditions)) {
            run_rule(turn, *rule, action);
            return true;
        }
        first_match = first_match == nullptr ? rule : first_match;
    }
    if (first_match == nullptr || first_match->otherwise.empty()) {
        return false;
    }
    turn.note(happening::Told{.text = first_match->otherwise, .is_refusal = true});
    return true;
}

void act_as_usual(Turn& turn, const Action& action) {
    const RuleBook& rules = turn.state().world().rules;
    if (const Verb* verb = find_verb(action.verb)) {
        if (auto refusal = check_shape(*verb, action)) {
            turn.note(std::move(*refusal));
        } else {
            verb->perform(turn, action);
        }
    } else if (!rules.knows(action.verb)) {
        turn.refuse(unknown_verb, {}, action.verb);
    } else if (action.thing == none && rules.takes_a_thing(action.verb)) {
        turn.refuse(needs_thing, {}, action.verb);
    } else {
        turn.refuse(nothing_happens);
    }
}

}  // namespace

std::vector<Ref> in_sight_of(const State& state, Ref actor) {
    const Ref room = state.place_of(actor);
    std::vector<Ref> seen = state.things_within(room);
    for (const Ref ref : state.contents(room)) {
        if (state[ref].kind == Kind::character) {
            seen.push_back(ref);
            if (!state.contents(ref).empty()) {
                const auto carried = state.things_within(ref);
                seen.insert(seen.end(), carried.begin(), carried.end());
            }
        }
    }
    return seen;
}

void perform(Turn& turn, const Action& action) {
    if (auto refusal = check_reach(turn, action)) {
        turn.note(std::move(*refusal));
        return;
    }
    // Puzzles are for players: what an NPC's mind does sets off no rule.
    if (!turn.state().is_player(turn.actor()) || !try_rules(turn, action)) {
        act_as_usual(turn, action);
    }
}

}  // namespace stanze::world
