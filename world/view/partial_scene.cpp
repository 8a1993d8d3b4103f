#include "world/view/partial_scene.hpp"

#include <algorithm>

#include "world/state/sight.hpp"
#include "world/view/appearance.hpp"

namespace stanze::world {
namespace {

bool shows_in_no_scene(Aspect aspect) {
    using enum Aspect;
    return is_one_of<seen, set_out, conversation, away_since, lent, close_up, answering, deciding,
                     held, now, points, scored, hints, listed, terms, missed>(aspect);
}

bool is_in_a_thing(const State& state, Ref what) {
    const Ref place = state.place_of(what);
    return place != none && state[place].kind == Kind::thing;
}

bool is_plain(const Entity& entity) {
    return !entity.light && entity.offers.empty() && entity.sides.empty() && !entity.looks;
}

}  // namespace

bool moves_alone(const State& state, Ref what) {
    const Entity& entity = state[what];
    if (entity.kind == Kind::thing) {
        return is_plain(entity) && !state.may_hold_anything(what) && !is_in_a_thing(state, what);
    }
    return state.is_player(what) && std::ranges::all_of(state.maybe_within(what), [&](Ref carried) {
               return is_plain(state[carried]);
           });
}

std::optional<std::vector<EntityId>> all_that_looks_different(const Turn& turn) {
    constexpr std::size_t few = 128;
    std::vector<Ref> moved;
    for (const auto& [cell, before] : turn.changes()) {
        if (shows_in_no_scene(cell.aspect)) {
            continue;
        }
        if ((cell.aspect != Aspect::place && !is_of_walking(cell.aspect)) || moved.size() > few) {
            return std::nullopt;
        }
        if (std::ranges::count(moved, cell.subject) == 0) {
            moved.push_back(cell.subject);
        }
    }
    std::vector<EntityId> ids;
    for (const Ref what : moved) {
        if (!moves_alone(turn.state(), what)) {
            return std::nullopt;
        }
        ids.push_back(turn.state()[what].id);
    }
    return ids;
}

SceneChange partial_scene_of(const State& state, Ref room, std::span<const EntityId> ids) {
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
