#include "world/verbs/perform.hpp"

#include "world/rules/absence.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Tried check_reach(const Turn& turn, const Action& action, const Verb* verb) {
    const State& state = turn.state();
    for (const Ref what : {action.thing, action.target}) {
        if (what == none) {
            continue;
        }
        if (!is_in_sight(state, turn.actor(), what)) {
            const Ref keeper = absent_keeper_of(state, what);
            return keeper != none ? refuse(held_by_absent, {keeper, what}) : refuse(not_here);
        }
        // Not even a rule lets one player eat what another is holding.
        const Ref carrier = state.carrier_of(what);
        const Verb::Touches touches = verb != nullptr ? verb->touches : Verb::Touches::both;
        const bool is_touched = touches == Verb::Touches::both ||
                                (touches == Verb::Touches::only_the_thing && what != action.target);
        if (state.is_player(carrier) && carrier != turn.actor() && is_touched) {
            return refuse(held_by_another, {carrier, what});
        }
    }
    return {};
}

bool may_borrow(const Turn& turn, const Action& action, const Verb* verb, const Refusal& refusal) {
    return refusal.reason == held_by_absent && refusal.about[1] == action.thing &&
           verb != nullptr && verb->name == verb::take && turn.state().is_among_friends() &&
           turn.state().is_player(turn.actor());
}

Tried check_syntax(const State& state, const Verb& verb, const Action& action) {
    using enum Verb::Syntax;
    const Verb::Syntax syntax = verb.syntax;
    if (syntax == direction && action.direction.empty()) {
        return action.thing == none ? refuse(needs_direction)
                                    : refuse(cannot, {action.thing}, action.verb);
    }
    if (verb.needs_a_thing() && action.thing == none) {
        return refuse(needs_thing, {}, action.verb);
    }
    if (verb.name == verb::give && action.target == none &&
        state[action.thing].kind == Kind::character) {
        return refuse(needs_thing, {}, action.verb);  // "feed the cat"
    }
    const bool begins_a_trade = verb.name == verb::offer && state.is_player(action.thing);
    if (syntax == thing_and_target && action.target == none && !begins_a_trade) {
        return fail(Refusal{needs_target,
                            {action.thing},
                            action.verb,
                            std::string(verb.preposition.empty() ? "in" : verb.preposition)});
    }
    if (syntax == listener_and_speech && action.target == none) {
        return refuse(needs_listener);
    }
    if (verb.is_speech() && action.text.empty()) {
        return refuse(needs_thing, {}, action.verb);
    }
    return {};
}

Tried refuse_unclaimed(const RuleBook& rules, const Action& action) {
    if (!rules.knows(action.verb)) {
        return refuse(unknown_verb, {}, action.verb);
    }
    if (action.thing == none && rules.takes_a_thing(action.verb)) {
        return refuse(needs_thing, {}, action.verb);
    }
    return refuse(nothing_happens);
}

}  // namespace

Tried perform(Turn& turn, const Action& action) {
    const Verb* verb = find_verb(action.verb);
    if (verb == nullptr && is_for_crew(turn.state(), turn.actor(), action)) {
        return command_crew(turn, action);  // An order may carry further than sight does.
    }
    if (action.thing == none && is_word_for_repeating(action.verb)) {
        return refuse(nothing_to_repeat);
    }
    if (Tried reach = check_reach(turn, action, verb); !reach) {
        if (may_borrow(turn, action, verb, reach.error())) {
            return borrow(turn, reach.error().about[0], action.thing);
        }
        return reach;
    }
    // Puzzles are for players: what an NPC's mind does sets off no rule.
    if (turn.state().is_player(turn.actor())) {
        if (auto tried = offer_to_rules(turn, action)) {
            return std::move(*tried);
        }
    } else if (verb != nullptr && !verb->npcs_may(turn.state(), action)) {
        return refuse(not_for_npcs, {}, action.verb);
    }
    if (verb == nullptr) {
        return refuse_unclaimed(turn.world().rules, action);
    }
    return check_syntax(turn.state(), *verb, action).and_then([&] {
        if (verb->name == action.verb) {
            return verb->perform(turn, action);
        }
        Action usual = action;
        usual.verb = verb->name;
        return perform(turn, usual);
    });
}

}  // namespace stanze::world
