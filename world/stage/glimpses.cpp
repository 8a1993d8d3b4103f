#include "world/stage/glimpses.hpp"

#include <algorithm>

#include "world/stage/appearance.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

bool shows_in_no_scene(Aspect aspect) {
    return aspect == Aspect::seen || aspect == Aspect::set_out || aspect == Aspect::conversation ||
           aspect == Aspect::away_since || aspect == Aspect::lent || aspect == Aspect::worn ||
           aspect == Aspect::now;
}

bool is_in_a_thing(const State& state, Ref what) {
    const Ref place = state.place_of(what);
    return place != none && state[place].kind == Kind::thing;
}

bool is_plain(const Entity& entity) {
    return !entity.light && entity.offers.empty() && entity.sides.empty();
}

}  // namespace

bool moves_alone(const State& state, Ref what) {
    const Entity& entity = state[what];
    if (entity.kind == Kind::thing) {
        return is_plain(entity) && state.maybe_at(what).empty() && !is_in_a_thing(state, what);
    }
    return state.is_player(what) && std::ranges::all_of(state.maybe_within(what), [&](Ref carried) {
               return is_plain(state[carried]);
           });
}

std::optional<std::vector<EntityId>> all_that_looks_different(const Turn& turn) {
    constexpr std::size_t few = 32;
    if (turn.changes().size() > few) {
        return std::nullopt;
    }
    std::vector<EntityId> ids;
    for (const auto& [cell, before] : turn.changes()) {
        if (shows_in_no_scene(cell.aspect)) {
            continue;
        }
        if ((cell.aspect != Aspect::place && !is_of_walking(cell.aspect)) ||
            !moves_alone(turn.state(), cell.subject)) {
            return std::nullopt;
        }
        if (const EntityId& id = turn.state()[cell.subject].id; std::ranges::count(ids, id) == 0) {
            ids.push_back(id);
        }
    }
    return ids;
}

SceneChange glimpse_of(const State& state, Ref room, std::span<const EntityId> ids) {
    SceneChange change;
    for (const EntityId& id : ids) {
        const Ref ref = state.find(id);
        const bool is_here = room != none && state.place_of(ref) == room;
        if (is_here && state.is_player(ref) && state.is_played(ref)) {
            change.people.push_back(view_of_person(state, ref));
        } else if (is_here && !state.is_player(ref) && !state.is(Aspect::hidden, ref) &&
                   is_lit(state, room)) {
            change.things.push_back(view_of_thing(state, room, ref));
        } else {
            change.gone.push_back(id);
        }
    }
    return change;
}

}  // namespace stanze::world
