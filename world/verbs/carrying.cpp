#include <algorithm>

#include "world/rules/bodies.hpp"
#include "world/rules/progress.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/behaviour.hpp"

namespace stanze::world::behaviour {

using enum Refusal::Reason;

namespace {

constexpr Value gratitude = 2;

Tried can_part_with(const State& state, Ref owner, Ref thing) {
    if (!state.is_within(thing, owner)) {
        return refuse(not_held, {thing});
    }
    return state[thing].fixed ? refuse(fixed, {thing}) : Tried{};
}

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

// A trade does no more than two gifts could, so it needs no proof of its own.
Tried can_trade(const State& state, Ref first, Ref offered, Ref second, Ref wanted) {
    const RuleBook& rules = state.world().rules;
    for (const auto& [owner, thing] : {std::pair{first, offered}, {second, wanted}}) {
        if (!can_part_with(state, owner, thing) || !rules.matching("give", thing).empty()) {
            return refuse(cannot, {thing}, "trade");
        }
    }
    if (!can_carry(state, second, offered)) {
        return refuse(too_heavy_for, {second, offered});
    }
    return can_carry(state, first, wanted, offered) ? Tried{}
                                                    : refuse(too_heavy_for, {first, wanted});
}

Ref find_offerer(const Turn& turn, Ref named) {
    const State& state = turn.state();
    const auto company = state.maybe_at(turn.room());
    const auto found = std::ranges::find_if(company, [&](Ref other) {
        const auto wanted = static_cast<Ref>(state.get({Aspect::wanted, other}));
        return wanted != none && other != turn.actor() && (named == none || named == other) &&
               state.is_within(wanted, turn.actor());
    });
    return found == company.end() ? none : *found;
}

void withdraw_offer(Turn& turn, Ref offerer) {
    turn.set({Aspect::offered, offerer}, index_of(none));
    turn.set({Aspect::wanted, offerer}, index_of(none));
}

}  // namespace

Tried take(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    if (state[thing].kind == Kind::character) {
        return refuse(is_somebody, {thing});
    }
    if (state.is_at(thing, turn.actor())) {
        return refuse(already_held, {thing});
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
    turn.move(thing, turn.actor());
    turn.note(happening::Did{{.verb = action.verb, .thing = thing}});
    score_for(turn, thing);
    return {};
}

Tried drop(Turn& turn, const Action& action) {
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
    return can_part_with(state, turn.actor(), action.thing).and_then([&]() -> Tried {
        if (!state.is(Aspect::open, action.target)) {
            return refuse(closed, {action.target});
        }
        turn.move(action.thing, action.target);
        return done(turn, {"put", action.thing, action.target, holder.container ? "in" : "on"});
    });
}

Tried give(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref to = action.target;
    const bool is_liked = std::ranges::count(state[to].likes, action.thing) > 0;
    if (state[to].kind != Kind::character) {
        return refuse(is_nobody, {to});
    }
    if (const Tried free = can_part_with(state, turn.actor(), action.thing); !free) {
        return free;
    }
    if (to == turn.actor()) {
        return refuse(already_held, {action.thing});
    }
    if (!is_liked && !state.is_played(to)) {
        return refuse(unwanted, {to, action.thing});
    }
    if (state.is_player(to) && !can_carry(state, to, action.thing)) {
        return refuse(too_heavy_for, {to, action.thing});
    }
    turn.move(action.thing, to);
    if (is_liked) {
        turn.add({Aspect::hostility, to}, -gratitude, hostility_range);
        turn.add({Aspect::liking, to, index_of(turn.actor())}, gratitude, liking_range);
    } else if (!state.is_player(to)) {
        turn.set({Aspect::lent, action.thing}, 1);  // So that no puzzle's piece is lost this way.
    }
    turn.note(happening::Did{.action = {"give", action.thing, to}, .is_by_rule = is_liked});
    return {};
}

Tried offer(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref other = state.carrier_of(action.target);
    if (!state.is_player(other) || other == turn.actor()) {
        return refuse(will_not_trade, {action.target});
    }
    return can_part_with(state, turn.actor(), action.thing)
        .and_then(
            [&] { return can_trade(state, turn.actor(), action.thing, other, action.target); })
        .map([&] {
            turn.set({Aspect::offered, turn.actor()}, index_of(action.thing));
            turn.set({Aspect::wanted, turn.actor()}, index_of(action.target));
            turn.note(happening::Offered{action.thing, action.target});
        });
}

Tried accept(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref other = find_offerer(turn, action.thing);
    if (other == none) {
        return refuse(no_offer);
    }
    const auto offered = static_cast<Ref>(state.get({Aspect::offered, other}));
    const auto wanted = static_cast<Ref>(state.get({Aspect::wanted, other}));
    if (offered == none || !state.is_within(offered, other) ||
        !is_in_sight(state, other, offered) || !is_in_sight(state, turn.actor(), wanted)) {
        return refuse(no_offer);
    }
    return can_trade(state, other, offered, turn.actor(), wanted).and_then([&] {
        withdraw_offer(turn, other);
        turn.move(offered, turn.actor());
        turn.move(wanted, other);
        turn.act_as(other, [&] {
            turn.note(happening::Did{{"give", offered, state.carrier_of(offered)}});
        });
        return done(turn, {"give", wanted, other});
    });
}

Tried decline(Turn& turn, const Action& action) {
    const Ref other = find_offerer(turn, action.thing);
    if (other == none) {
        return refuse(no_offer);
    }
    withdraw_offer(turn, other);
    return done(turn, {"turn down", other});
}

}  // namespace stanze::world::behaviour
