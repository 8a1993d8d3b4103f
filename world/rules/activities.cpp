#include "world/rules/activities.hpp"

#include <algorithm>
#include <cmath>

#include "schema/minds/vocabulary.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/walking.hpp"
#include "world/state/placement.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

bool has_seat(const State& state, Ref npc, Ref place, const Activity& activity) {
    return std::ranges::count_if(state.maybe_characters_at(state.place_of(npc)), [&](Ref other) {
               const ActivityRule* theirs = activity_in(state, Aspect::activity, other);
               return other != npc && theirs != nullptr &&
                      state.peek_ref(Aspect::busy_at, other) == place &&
                      theirs->known.id == activity.id;
           }) < activity.seats;
}

// The best worker takes half the time, and one with no skill half as long again.
void schedule_stint(Turn& turn, const ActivityRule& activity) {
    const World& world = turn.world();
    const auto mind = world.society.minds.find(turn.actor());
    const double skill = mind == world.society.minds.end()
                             ? 0
                             : amount_of(mind->second.description.skills, activity.known.job);
    const double hours =
        activity.known.hours * (activity.known.job.empty() ? 1 : 1.5 - (skill / 100));
    schedule(turn, {Aspect::stint, turn.actor()},
             std::max<Value>(
                 1, std::llround(hours * static_cast<double>(world.clock.seconds_in_an_hour))));
}

}  // namespace

bool is_on_offer(const State& state, Ref room, Ref place, Symbol activity) {
    return std::ranges::count(state[place].offers, activity) > 0 && state.room_of(place) == room &&
           state.carrier_of(place) == none && !state.is(Aspect::hidden, place) &&
           may_hold(state, none, state.world().society.activities.at(activity).conditions);
}

Tried begin_activity(Turn& turn, Symbol activity, Ref place, Ref partner) {
    const State& state = turn.state();
    const Ref npc = turn.actor();
    const auto found = turn.world().society.activities.find(activity);
    if (found == turn.world().society.activities.end()) {
        return refuse(not_on_offer);
    }
    const ActivityRule& rule = found->second;
    if (place == none ? rule.known.id != built_in::chat
                      : !is_on_offer(state, turn.room(), place, activity)) {
        return refuse(not_on_offer);
    }
    const bool has_partner = partner != none && partner != npc &&
                             state[partner].kind == Kind::character &&
                             state.is_at(partner, turn.room());
    if (rule.known.together && !has_partner) {
        return refuse(not_here);
    }
    if (place != none && !has_seat(state, npc, place, rule.known)) {
        return refuse(no_seat, {place});
    }
    stop_activity(turn, npc);
    const Ref goal = place != none ? place : partner;
    if (goal != turn.room() && (place != none || state.peek_ref(Aspect::partner, partner) != npc)) {
        walk(turn, npc, stand_by(state, turn.room(), goal, npc));
    }
    turn.set({Aspect::activity, npc}, index_of(activity));
    turn.set({Aspect::busy_at, npc}, index_of(place));
    turn.set({Aspect::partner, npc}, index_of(rule.known.together ? partner : none));
    turn.set({Aspect::intent, npc}, 0);
    if (rule.effects != Script::empty) {
        schedule_stint(turn, rule);
    }
    return {};
}

void stop_activity(Turn& turn, Ref npc) {
    if (turn.state().peek({Aspect::activity, npc}) != 0) {
        for (const Aspect aspect :
             {Aspect::activity, Aspect::busy_at, Aspect::partner, Aspect::stint}) {
            turn.set({aspect, npc}, turn.state().initial({aspect, npc}));
        }
    }
}

void finish_stint(Turn& turn) {
    const State& state = turn.state();
    const Ref npc = turn.actor();
    const auto goes_on = [&] {
        const Ref place = state.peek_ref(Aspect::busy_at, npc);
        return activity_in(state, Aspect::activity, npc) != nullptr && state.is_played(npc) &&
               (place == none ||
                is_on_offer(state, turn.room(), place,
                            static_cast<Symbol>(state.peek({Aspect::activity, npc}))));
    };
    const ActivityRule* activity = activity_in(state, Aspect::activity, npc);
    if (goes_on()) {
        run_stint_effects(turn, *activity);
    }
    if (goes_on()) {
        schedule_stint(turn, *activity);
    } else {
        stop_activity(turn, npc);
    }
}

void run_stint_effects(Turn& turn, const ActivityRule& activity) {
    if (may_hold(turn.state(), none, activity.conditions)) {
        turn.descend([&] { run_script(turn, activity.effects); });
    }
}

Value count_busy(const State& state, Symbol activity, Ref who, Value enough) {
    Value count = 0;
    for (const auto& [body, mind] : state.world().society.minds) {
        if (count < enough && (who == none || who == body)) {
            const bool is_busy = state.oracle() != nullptr
                                     ? state.oracle()->guess()
                                     : state.is_played(body) &&
                                           state.is_in({Aspect::activity, body}, exactly(activity));
            count += is_busy ? 1 : 0;
        }
    }
    return count;
}

const ActivityRule* activity_in(const State& state, Aspect aspect, Ref character) {
    const auto& activities = state.world().society.activities;
    const auto found = activities.find(static_cast<Symbol>(state.peek({aspect, character})));
    return found == activities.end() || !state.is_played(character) ? nullptr : &found->second;
}

}  // namespace stanze::world
