#include "world/state/sight.hpp"

#include <algorithm>
#include <ranges>

#include <boost/container/small_vector.hpp>

#include "world/state/amounts.hpp"
#include "world/state/wares.hpp"

namespace stanze::world {
namespace {

bool is_shut(const State& state, Ref holder) {
    return state[holder].openable && !state.is(Aspect::open, holder);
}

// It goes outwards from the thing, through all that does not conceal it, to the room or the viewer.
Ref first_met(const State& state, Ref what, Ref room, Ref viewer) {
    while (what != none && what != room && what != viewer) {
        const Ref holder = state.holder_or(room, what);
        const bool is_away = state.is_player(what) && !state.is_played(what);
        if (holder == none || is_away || state.is(Aspect::hidden, what) || is_shut(state, holder)) {
            return none;
        }
        what = holder;
    }
    return what;
}

// Each thing is followed by what shows inside it. The stack is ours, since things can nest deeply.
void add_things_showing(const State& state, Ref place, std::vector<Ref>& things) {
    constexpr std::size_t usual_count = 16;
    boost::container::small_vector<Ref, usual_count> waiting;
    const auto await = [&](std::span<const Ref> refs) {
        for (const Ref ref : refs | std::views::reverse) {
            if (state[ref].kind == Kind::thing && !state.is(Aspect::hidden, ref)) {
                waiting.push_back(ref);
            }
        }
    };
    const auto look_into = [&](Ref holder) {
        if (state.may_hold_anything(holder) && !is_shut(state, holder)) {
            await(state.piles_at(holder));
            await(state.maybe_at(holder));
        }
    };
    await(state[place].doors);
    if (state[place].kind != Kind::room || is_lit(state, place)) {
        look_into(place);
    }
    things.reserve(things.empty() && !waiting.empty() ? usual_count : 0);
    while (!waiting.empty()) {
        things.push_back(waiting.back());
        waiting.pop_back();
        look_into(things.back());
        state.count_work(1);
    }
}

}  // namespace

bool is_night(const State& state) {
    const WorldClock& clock = state.world().clock;
    return !state.is_in({Aspect::hour}, {clock.dawn, clock.dusk - 1});
}

bool is_lit(const State& state, Ref room) {
    const Dark dark = state[room].dark;
    if (dark == Dark::never || (dark == Dark::at_night && !is_night(state))) {
        return true;
    }
    return std::ranges::any_of(state.maybe_lit_within(room), [&](Ref thing) {
        return state[thing].light && state.is(Aspect::lit, thing) &&
               first_met(state, thing, room, none) == room;
    });
}

bool is_in_sight(const State& state, Ref viewer, Ref what) {
    const Ref room = state.place_of(viewer);
    if (state[what].kind == Kind::room) {
        return false;
    }
    if (state[what].counted && !state.is_pile(what)) {
        const auto shows = [&](Ref holder) { return shows_some(state, viewer, holder, what); };
        return std::ranges::any_of(maybe_showing_some(state, viewer, what), shows) ||
               seller_in_sight(state, viewer, what) != none;
    }
    if (std::ranges::count(state[what].sides, room) > 0) {
        return !state.is(Aspect::hidden, what);  // A door can be found by touch.
    }
    const Ref met = first_met(state, what, room, viewer);
    return met == viewer ||
           (met == room && (state[what].kind == Kind::character || is_lit(state, room)));
}

bool shows_some(const State& state, Ref viewer, Ref holder, Ref thing) {
    if (!state.is(Aspect::amount, holder, index_of(thing))) {
        return false;
    }
    if (state.world().is_room(holder)) {
        return state.is_at(viewer, holder) && is_lit(state, holder);
    }
    return holder == viewer ||
           (is_in_sight(state, viewer, holder) && !is_shut(state, holder) &&
            (state[holder].kind == Kind::thing || is_lit(state, state.place_of(viewer))));
}

std::vector<Ref> maybe_showing_some(const State& state, Ref viewer, Ref thing) {
    const Ref room = state.place_of(viewer);
    std::vector<Ref> holders{viewer, room};
    for (const Ref ref : state.maybe_within(room)) {
        const bool may_have_some = state.oracle() == nullptr ? !state.piles_at(ref).empty()
                                                             : can_hold_some(state, ref, thing);
        if (may_have_some && ref != viewer) {
            holders.push_back(ref);
        }
    }
    return holders;
}

bool is_showing(const State& state, Ref carrier, Ref thing) {
    return thing != carrier && first_met(state, thing, none, carrier) == carrier;
}

Ref destination(const State& state, Ref room, const Exit& exit) {
    if (exit.door != none && state.is(Aspect::hidden, exit.door)) {
        return none;
    }
    return static_cast<Ref>(state.get({Aspect::route, room, index_of(exit.id)}));
}

std::vector<Ref> things_showing(const State& state, Ref place) {
    std::vector<Ref> things;
    add_things_showing(state, place, things);
    return things;
}

std::vector<Ref> all_in_sight(const State& state, Ref viewer) {
    const Ref room = state.place_of(viewer);
    const bool can_see = is_lit(state, room);
    std::vector<Ref> seen = things_showing(state, room);
    for (const Ref ref : state.maybe_characters_at(room)) {
        if (state[ref].kind == Kind::character) {
            seen.push_back(ref);
            if (state.may_hold_anything(ref) && (can_see || ref == viewer)) {
                add_things_showing(state, ref, seen);
            }
        }
    }
    return seen;
}

}  // namespace stanze::world
