#include "world/verbs/carrying.hpp"

#include "world/rules/bodies.hpp"
#include "world/rules/progress.hpp"
#include "world/state/wares.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world {

void score_for(Turn& turn, Ref thing) {
    const State& state = turn.state();
    const bool counts =
        state.oracle() == nullptr || state.oracle()->matters({Aspect::points, turn.actor()});
    if (state[thing].points != 0 && counts && state.is_player(turn.actor()) &&
        !state.is(Aspect::scored, thing)) {
        turn.set({Aspect::scored, thing}, 1);
        award(turn, state[thing].points);
    }
}

}  // namespace stanze::world

namespace stanze::world::families {
namespace {

// Nobody carries off the tray that the wares lie on.
std::optional<Refusal> ware_inside(const State& state, Ref holder) {
    for (const Ref keeper : state.shopkeepers()) {
        for (const Price& price : state[keeper].shop->sells) {
            const bool is_inside = state[price.thing].counted
                                       ? state[holder].takes_things() &&
                                             state.is_within(holder, keeper) &&
                                             state.is(Aspect::amount, holder, index_of(price.thing))
                                       : state.is_within(price.thing, holder) &&
                                             is_in_stock(state, keeper, price.thing);
            if (is_inside && keeper != holder && !state.is_within(keeper, holder)) {
                return refusal_of_ware(state, keeper, price.thing);
            }
        }
    }
    return std::nullopt;
}

Tried take(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    if (state[thing].kind == Kind::character) {
        return refuse(is_somebody, {thing});
    }
    if (state[thing].counted) {
        return take_some(turn, action);
    }
    if (state.is_at(thing, turn.actor())) {
        return refuse(already_held, {thing});
    }
    if (const Ref keeper = seller_of(state, thing); keeper != none) {
        return fail(refusal_of_ware(state, keeper, thing));
    }
    if (const Ref carrier = state.carrier_of(thing);
        carrier != none && carrier != turn.actor() && !state.is(Aspect::lent, thing)) {
        return refuse(held_by_another, {carrier, thing});
    }
    if (state[thing].fixed) {
        return refuse(fixed, {thing});
    }
    if (!can_carry(state, turn.actor(), thing)) {
        return refuse(too_heavy, {thing});
    }
    if (const auto ware = ware_inside(state, thing)) {
        return fail(*ware);
    }
    turn.move(thing, turn.actor());
    turn.note(happening::Did{{.verb = action.verb, .thing = thing}});
    score_for(turn, thing);
    return {};
}

Tried drop(Turn& turn, const Action& action) {
    if (turn.state()[action.thing].counted) {
        return drop_some(turn, action);
    }
    return can_part_with(turn.state(), turn.actor(), action.thing).and_then([&] {
        turn.move(action.thing, turn.room());
        return done(turn, {.verb = action.verb, .thing = action.thing});
    });
}

Tried put(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Entity& holder = state[action.target];
    if (!holder.takes_things()) {
        return refuse(holds_nothing, {action.target});
    }
    if (state[action.thing].takes_things() || state.is_within(action.target, action.thing)) {
        return refuse(too_bulky, {action.thing});
    }
    if (const Ref carrier = state.carrier_of(action.target);
        carrier != none && carrier != turn.actor()) {
        return refuse(held_by_another, {carrier, action.target});
    }
    if (seller_within(state, action.target, action.thing) != none) {
        return refuse(among_wares, {action.target});
    }
    const bool is_counted = state[action.thing].counted != nullptr;
    if (Tried free = is_counted ? Tried{} : can_part_with(state, turn.actor(), action.thing);
        !free) {
        return free;
    }
    if (!state.is(Aspect::open, action.target)) {
        return refuse(closed, {action.target});
    }
    Action deed = action;
    deed.preposition = holder.container ? "in" : "on";
    if (is_counted) {
        return hand_over_some(turn, deed).and_then([&](const Action& it) {
            return done(turn, it);
        });
    }
    turn.move(action.thing, action.target);
    return done(turn, deed);
}

void add_holders(MoveList& list, Ref thing) {
    for (const Ref holder : list.receivers) {
        if (is_portable(list.state[thing]) && list.state[holder].takes_things()) {
            list.add({.thing = thing, .target = holder});
        }
    }
}

// clang-format off
constexpr Verb carrying_rows[] = {
    {.name = verb::take,
     .syntax = Syntax::thing, .prefers = Prefers::not_held, .preposition = "from",
     .perform = take, .npcs_may = never,
     .moves = {.order = 10, .with_each = is_portable, .ignores_plain_things = true},
     .moves_something = true, .event = EventKind::took, .icon = "take", .group = "Things"},
    {.name = verb::drop,
     .syntax = Syntax::thing, .prefers = Prefers::held, .first_steps = {.take = false},
     .perform = drop, .npcs_may = if_lent,
     .moves = {.order = 11, .with_each = is_portable, .ignores_plain_things = true},
     .moves_something = true, .event = EventKind::dropped, .icon = "drop", .group = "Things"},
    {.name = verb::put,
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held,
     .perform = put, .npcs_may = never,
     .moves = {.order = 90, .add_for = add_holders, .ignores_plain_things = true},
     .moves_something = true, .group = "Things"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> carrying = carrying_rows;

}  // namespace stanze::world::families
