#include "world/rules/crossings.hpp"

#include <algorithm>
#include <vector>

#include "world/rules/conditions.hpp"
#include "world/rules/walking.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

bool lies_across_exit(const State& state, Ref region, const std::string& direction) {
    const Ref room = state[region].in;
    const auto& exits = state[room].exits;
    const auto exit = std::ranges::find(exits, direction, &Exit::direction);
    return exit != exits.end() &&
           std::ranges::count(state[region].crossing->exits, direction) > 0 &&
           destination(state, room, *exit) != none;
}

// What is in a listed thing lies beyond it too, as does the door of a listed exit.
bool lies_before(const State& state, Ref region, Ref what) {
    const Crossing& crossing = *state[region].crossing;
    if (what == none) {
        return false;
    }
    const auto is_its_door = [&](const Exit& exit) {
        return exit.door == what && std::ranges::count(crossing.exits, exit.direction) > 0;
    };
    return std::ranges::any_of(state[state[region].in].exits, is_its_door) ||
           std::ranges::any_of(crossing.things, [&](Ref listed) {
               return (what == listed || state.is_within(what, listed)) &&
                      !state.is_player(state.carrier_of(listed));
           });
}

bool is_in_the_way(const Turn& turn, Ref region, const Action& action) {
    const State& state = turn.state();
    return state[region].crossing &&
           (lies_across_exit(state, region, action.direction) ||
            lies_before(state, region, action.thing) ||
            lies_before(state, region, action.target)) &&
           state.is_at(turn.actor(), state[region].in) && state.is_at(region, state[region].in);
}

// One who is interrupted stays inside, so that the next try gets them through.
bool go_through(Turn& turn, Ref region) {
    const std::size_t interruptions = turn.interruptions;
    turn.crossed.push_back(region);
    for (const bool inwards : {true, false}) {
        cross(turn, region, inwards);
        if (std::ranges::count(turn.crossed, region) == 0) {  // A rule has moved the player.
            turn.set({Aspect::inside, turn.actor(), index_of(region)}, 0);
            return false;
        }
        if (inwards && turn.interruptions != interruptions) {
            return false;
        }
    }
    return turn.ending == Turn::Ending::open && !turn.has_reset;
}

}  // namespace

Ref barrier_across(const State& state, Ref who, Ref room, const Exit& exit) {
    const auto [first, last] = state.world().regions.equal_range(room);
    const auto barrier = std::find_if(first, last, [&](const auto& entry) {
        const Ref region = entry.second;
        return is_barred_from(state, who, region) &&
               lies_across_exit(state, region, exit.direction);
    });
    return barrier == last ? none : barrier->second;
}

bool is_barred_from(const State& state, Ref who, Ref region) {
    const auto& crossing = state[region].crossing;
    return crossing && !crossing->conditions.empty() && state.is_at(region, state[region].in) &&
           !may_hold(state, who, crossing->conditions);
}

// One that is hidden is not given away by name.
Tried refusal_at(const State& state, Ref barrier) {
    const std::string& otherwise = state[barrier].crossing->otherwise;
    if (!otherwise.empty()) {
        return refuse(Refusal::Reason::authored, {}, otherwise);
    }
    return state.peek({Aspect::hidden, barrier}) != 0 ? refuse(Refusal::Reason::barred)
                                                      : refuse(Refusal::Reason::blocked, {barrier});
}

Result<bool, Refusal> cross_on_the_way(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref actor = turn.actor();
    const Ref room = turn.room();
    const auto [first, last] = turn.world().regions.equal_range(room);
    for (auto entry = first; entry != last; ++entry) {
        const Ref region = entry->second;
        if (!is_in_the_way(turn, region, action) || std::ranges::count(turn.crossed, region) > 0) {
            continue;
        }
        if (!holds(turn, state[region].crossing->conditions)) {
            return fail(refusal_at(state, region).error());
        }
        if (!state.is_player(actor)) {
            continue;
        }
        if (!go_through(turn, region)) {
            return false;
        }
    }
    return true;
}

}  // namespace stanze::world
