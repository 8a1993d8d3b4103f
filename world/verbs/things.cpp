#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/goods.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

Tried can_turn_key(const Turn& turn, const Action& action) {
    const Ref key = turn.state()[action.thing].key;
    if (action.target != none && action.target != key) {
        return refuse(wrong_key, {action.target});
    }
    if (key == none || !is_in_sight(turn.state(), turn.actor(), key)) {
        const Ref keeper = absent_keeper_of(turn.state(), key);
        return keeper != none ? refuse(held_by_absent, {keeper, key})
                              : refuse(no_key, {action.thing});
    }
    return turn.state().is_within(key, turn.actor()) ? Tried{} : refuse(not_held, {key});
}

template <bool ToLocked>
Tried turn_key(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const bool is_locked = state.is(Aspect::locked, action.thing);
    if (state[action.thing].key == none && !is_locked) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (is_locked == ToLocked) {
        return refuse(already, {action.thing}, ToLocked ? "locked" : "unlocked");
    }
    return can_turn_key(turn, action).and_then([&] {
        turn.set({Aspect::locked, action.thing}, ToLocked ? 1 : 0);
        turn.set({Aspect::open, action.thing}, 0);
        return done(turn, {action.verb, action.thing, state[action.thing].key});
    });
}

template <bool Lit>
Tried switch_light(Turn& turn, const Action& action) {
    if (!turn.state()[action.thing].light) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (turn.state().is(Aspect::lit, action.thing) == Lit) {
        return refuse(already, {action.thing}, Lit ? "lit" : "out");
    }
    const bool is_told = turn.state().oracle() == nullptr;
    const bool was_dark = is_told && !is_lit(turn.state(), turn.room());
    if (!set_lit(turn, action.thing, Lit)) {
        return refuse(burnt_out, {action.thing});
    }
    turn.note(happening::Did{{action.verb, action.thing}});
    if (is_told && was_dark == is_lit(turn.state(), turn.room())) {
        turn.note(happening::Report::room);
    }
    return {};
}

Tried open(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (!state[action.thing].openable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (state.is(Aspect::open, action.thing)) {
        return refuse(already, {action.thing}, "open");
    }
    if (state.is(Aspect::locked, action.thing)) {
        return refuse(locked, {action.thing});
    }
    turn.set({Aspect::open, action.thing}, 1);
    return done(turn, {action.verb, action.thing});
}

Tried close(Turn& turn, const Action& action) {
    if (!turn.state()[action.thing].openable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (!turn.state().is(Aspect::open, action.thing)) {
        return refuse(already, {action.thing}, "closed");
    }
    turn.set({Aspect::open, action.thing}, 0);
    return done(turn, {action.verb, action.thing});
}

// "eat buns" eats one.
Tried consume_some(Turn& turn, Action action) {
    action.count = action.count == several ? 1 : action.count;
    return handful_for(turn, action).and_then([&](const Handful& handful) {
        const Value health = turn.state()[action.thing].nourishment.value_or(Nourishment{}).health;
        action.count = transfer(turn, handful.lot, handful.holders, none);
        turn.note(happening::Did{action});
        change_health(turn, turn.actor(), health * action.count);
        return Tried{};
    });
}

Tried consume(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    const auto& nourishment = state[thing].nourishment;
    if (!nourishment || nourishment->is_drink != (action.verb == verb::drink)) {
        return refuse(cannot, {thing}, action.verb);
    }
    if (state[thing].counted) {
        return consume_some(turn, action);
    }
    if (!state[thing].fixed && !state.is_within(thing, turn.actor())) {
        return refuse(not_held, {thing});
    }
    const Cell helpings{Aspect::helpings, thing};
    const Value left = state.get(helpings) - 1;
    turn.note(
        happening::Did{{nourishment->count > 1 ? action.verb + " some of" : action.verb, thing}});
    turn.set(helpings, left > 0 ? left : nourishment->count);  // Whole again, should it return.
    if (left <= 0) {
        turn.move(thing, none);
    }
    if (left <= 0 && nourishment->count > 1) {
        turn.note(happening::News{happening::News::What::finished, thing});
    }
    change_health(turn, turn.actor(), nourishment->health);
    return {};
}

Tried wear(Turn& turn, const Action& action) {
    if (!turn.state()[action.thing].wearable) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (!turn.state().is_at(action.thing, turn.actor())) {
        return refuse(not_held, {action.thing});
    }
    if (turn.state().is(Aspect::worn, action.thing)) {
        return refuse(already, {action.thing}, "on");
    }
    turn.set({Aspect::worn, action.thing}, 1);
    return done(turn, {"put on", action.thing});
}

Tried take_off(Turn& turn, const Action& action) {
    if (!turn.state().is(Aspect::worn, action.thing)) {
        return refuse(not_worn, {action.thing});
    }
    turn.set({Aspect::worn, action.thing}, 0);
    return done(turn, {action.verb, action.thing});
}

Tried combine(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const auto& wholes = state[action.thing].part_of;
    const auto whole = std::ranges::find_first_of(wholes, state[action.target].part_of);
    if (whole == wholes.end() || action.thing == action.target) {
        return refuse(do_not_combine, {action.thing, action.target});
    }
    for (const Ref part : {action.thing, action.target}) {
        if (!state.is_within(part, turn.actor())) {
            return refuse(not_held, {part});
        }
    }
    turn.note(happening::Did{{verb::combine, action.thing, action.target}});
    turn.move(action.thing, none);
    turn.move(action.target, none);
    turn.move(*whole, turn.actor());
    turn.note(happening::News{happening::News::What::made, *whole});
    return {};
}

Tried use(Turn& /*turn*/, const Action& /*action*/) {
    return refuse(nothing_happens);
}

void add_pairs_of_parts(MoveList& list, Ref thing) {
    for (const Ref whole : list.state[thing].part_of) {
        const std::vector<Ref>& parts = list.state[whole].parts;
        list.add({.thing = parts[0], .target = parts[1]});
        list.add({.thing = parts[1], .target = parts[0]});
    }
}

template <bool IsDrink>
InMenu unless_other_nourishment(const State& state, Ref thing) {
    const auto& nourishment = state[thing].nourishment;
    return nourishment && nourishment->is_drink != IsDrink ? InMenu::never : InMenu::if_it_works;
}

constexpr auto is_openable = [](const Entity& it) { return it.openable; };
constexpr auto has_key = [](const Entity& it) { return it.key != none; };
constexpr auto is_light = [](const Entity& it) { return it.light; };
constexpr auto is_nourishment = [](const Entity& it) { return it.nourishment.has_value(); };
constexpr auto is_wearable = [](const Entity& it) { return it.wearable; };

// clang-format off
constexpr Verb things_rows[] = {
    {.name = verb::use, .syntax = Syntax::thing_and_maybe_target,
     .prefers = Prefers::held, .preposition = "on", .takes_a_pair = true,
     .perform = use, .npcs_may = never, .moves = no_moves,
     .icon = "use", .group = "Things"},
    {.name = verb::combine,
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held, .preposition = "with",
     .takes_a_pair = true, .perform = combine, .npcs_may = never,
     .moves = {.order = 80, .add_for = add_pairs_of_parts},
     .is_worth_listing = [](const State&, Ref, const Action& it) { return it.thing < it.target; },
     .group = "Things"},
    {.name = verb::open, .syntax = Syntax::thing_and_maybe_target,
     .perform = open, .npcs_may = never, .moves = {.order = 20, .with_each = is_openable},
     .in_menu = [](const State& state, Ref thing) {  // The player is to find out if it is locked.
         return state[thing].openable && !state.is(Aspect::open, thing) ? InMenu::always
                                                                        : InMenu::if_it_works; },
     .icon = "open", .group = "Things"},
    {.name = "close", .syntax = Syntax::thing,
     .perform = close, .npcs_may = never, .moves = {.order = 21, .with_each = is_openable},
     .icon = "close", .group = "Things"},
    {.name = "lock", .syntax = Syntax::thing_and_maybe_target, .preposition = "with",
     .perform = turn_key<true>, .npcs_may = never, .moves = {.order = 31, .with_each = has_key},
     .icon = "close", .group = "Things"},
    {.name = verb::unlock, .syntax = Syntax::thing_and_maybe_target, .preposition = "with",
     .perform = turn_key<false>, .npcs_may = never, .moves = {.order = 30, .with_each = has_key},
     .icon = "open", .group = "Things"},
    {.name = verb::light,
     .syntax = Syntax::thing_and_maybe_target, .prefers = Prefers::held, .preposition = "with",
     .perform = switch_light<true>, .npcs_may = never,
     .moves = {.order = 40, .with_each = is_light}, .icon = "light", .group = "Things"},
    {.name = "extinguish",
     .syntax = Syntax::thing, .prefers = Prefers::held,
     .perform = switch_light<false>, .npcs_may = never,
     .moves = {.order = 41, .with_each = is_light}, .icon = "light", .group = "Things"},
    {.name = verb::eat,
     .syntax = Syntax::thing, .prefers = Prefers::held,
     .perform = consume, .npcs_may = never, .moves = {.order = 70, .with_each = is_nourishment},
     .in_menu = unless_other_nourishment<false>, .icon = "eat", .group = "Things"},
    {.name = verb::drink, .syntax = Syntax::thing, .prefers = Prefers::held,
     .perform = consume, .npcs_may = never, .moves = {.order = 71, .with_each = is_nourishment},
     .in_menu = unless_other_nourishment<true>, .icon = "eat", .group = "Things"},
    {.name = verb::wear,
     .syntax = Syntax::thing, .prefers = Prefers::held, .perform = wear, .npcs_may = never,
     .moves = {.order = 60, .with_each = is_wearable, .ignores_plain_things = true},
     .icon = "wear", .group = "Things"},
    {.name = verb::take_off,
     .syntax = Syntax::thing, .prefers = Prefers::held, .perform = take_off, .npcs_may = never,
     .moves = {.order = 61, .with_each = is_wearable, .ignores_plain_things = true},
     .in_menu = [](const State& state, Ref thing) {
         return state.is(Aspect::worn, thing) ? InMenu::if_it_works : InMenu::never; },
     .icon = "wear", .group = "Things"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> things = things_rows;

}  // namespace stanze::world::families
