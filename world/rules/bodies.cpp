#include "world/rules/bodies.hpp"

#include <algorithm>

#include "world/rules/conditions.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/triggers.hpp"
#include "world/rules/walking.hpp"
#include "world/state/amounts.hpp"

namespace stanze::world {
namespace {

using What = happening::News::What;

Value weight_of(const State& state, Lot lot) {
    if (lot.thing == none) {
        return 0;
    }
    if (state[lot.thing].counted) {
        return state[lot.thing].weight * lot.count;
    }
    return state[lot.thing].weight +
           (state.may_hold_anything(lot.thing) ? weight_within(state, lot.thing) : 0);
}

bool is_weight_no_object(const World& world) {
    return world.total_weight <= world.carry / 2 &&
           std::ranges::all_of(
               world.roles, [&](const Role& role) { return world.total_weight <= role.carry / 2; });
}

void drop_everything(Turn& turn, Ref character) {
    const State& state = turn.state();
    const auto carried = state.maybe_at(character);
    for (const Ref thing : std::vector(carried.begin(), carried.end())) {
        if (state[thing].kind == Kind::thing && state.is_at(thing, character)) {
            turn.move(thing, state.place_of(character));
        }
    }
    if (!state.world().counted_things.empty()) {
        move_amounts(turn, character, state.place_of(character));
    }
}

}  // namespace

void travel(Turn& turn, Ref to, const std::string& direction, bool is_in_passing) {
    const bool is_player = turn.state().is_player(turn.actor());
    if (is_player) {
        leave_regions(turn);
        fire(turn, occasion::leave, turn.room());
    }
    const Ref from = turn.room();
    turn.move(turn.actor(), to);
    turn.note(happening::Went{from, to, direction});
    if (!direction.empty()) {
        walk_in(turn, from);
    }
    if (!is_in_passing) {
        turn.note(happening::Report::room);
    }
    if (is_player) {
        fire(turn, occasion::enter, to);
    }
}

Value carrying_limit(const State& state, Ref character) {
    const Role* role = role_of(state, character);
    const Value when_well = role != nullptr ? role->carry : state.world().carry;
    return when_well * (health_range.most + state.get({Aspect::health, character})) /
           (2 * health_range.most);
}

Value weight_within(const State& state, Ref holder) {
    Value weight = weight_of_amounts_within(state, holder);
    for (const Ref thing : state.maybe_heavy_within(holder)) {
        if (state[thing].weight > 0 && state.is_within(thing, holder)) {
            weight += state[thing].weight;
        }
    }
    return weight;
}

bool can_carry(const State& state, Ref character, Lot gained, Lot given_away) {
    if (is_weight_no_object(state.world()) || state.is_within(gained.thing, character)) {
        return true;
    }
    const Value weight = weight_of(state, gained);
    return weight == 0 || weight_within(state, character) + weight - weight_of(state, given_away) <=
                              carrying_limit(state, character);
}

Value how_many_fit(const State& state, Ref character, Ref thing) {
    if (state[thing].weight == 0 || is_weight_no_object(state.world())) {
        return every_one;
    }
    const Value spare = carrying_limit(state, character) - weight_within(state, character);
    return std::max<Value>(spare, 0) / state[thing].weight;
}

void change_health(Turn& turn, Ref who, Value amount) {
    const Cell health{Aspect::health, who};
    const Value before = turn.state().peek(health);
    const bool is_fatal = amount < 0 && turn.state().is_in(health, {1, -amount});
    turn.add(health, amount, health_range);
    turn.note(happening::HealthChanged{who, turn.state().peek(health) - before});
    if (is_fatal) {
        die(turn, who);
    }
}

void strike(Turn& turn, Ref attacker, Ref victim, Value damage) {
    turn.note(happening::Struck{attacker, victim});
    change_health(turn, victim, -damage);
}

void die(Turn& turn, Ref who) {
    turn.note(happening::News{What::died, who});
    drop_everything(turn, who);
    if (!turn.state().is_player(who)) {
        turn.set({Aspect::health, who}, 0);
        turn.move(who, none);
        fire(turn, occasion::death, who);
        return;
    }
    turn.act_as(who, [&] {
        turn.set({Aspect::health, who}, health_range.most);
        turn.move(who, turn.world().start);
        turn.note(happening::News{What::came_back, who});
        turn.note(happening::Report::room);
        fire(turn, occasion::player_death);
    });
}

}  // namespace stanze::world
