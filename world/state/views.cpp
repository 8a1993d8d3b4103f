#include "world/state/views.hpp"

#include <algorithm>

namespace stanze::world {
namespace {

RoomView outline_of(const State& state, Ref room) {
    RoomView view{.id = state[room].id, .name = state[room].name};
    for (const Exit& exit : state[room].exits) {
        view.exits.push_back({exit.direction, state[exit.to].id});
    }
    return view;
}

}  // namespace

Scene scene_of(const State& state, Ref room) {
    if (room == none) {
        return {};
    }
    Scene scene{.room = outline_of(state, room), .things = things_view(state, room)};
    scene.room.description = state[room].description;
    for (const Ref ref : state.contents(room)) {
        if (const Entity& entity = state[ref]; entity.kind == Kind::character) {
            scene.people.push_back({entity.id, entity.name, state.is_player(ref)});
        }
    }
    std::ranges::sort(scene.people, {}, &PersonView::id);
    return scene;
}

std::vector<ThingView> things_view(const State& state, Ref place) {
    std::vector<ThingView> things;
    for (const Ref ref : state.things_within(place)) {
        const Ref holder = state.place_of(ref);
        things.push_back({.id = state[ref].id,
                          .name = state[ref].name,
                          .in = holder == place ? EntityId{} : state[holder].id,
                          .fixed = state[ref].fixed});
    }
    std::ranges::sort(things, {}, &ThingView::id);
    return things;
}

std::vector<RoomView> rooms_seen_by(const State& state, Ref character) {
    std::vector<RoomView> rooms;
    for (std::uint32_t index = 0; index < state.world().entities.size(); ++index) {
        if (state[ref_at(index)].kind == Kind::room &&
            state.get({Aspect::seen, character, index}) != 0) {
            rooms.push_back(outline_of(state, ref_at(index)));
        }
    }
    return rooms;
}

}  // namespace stanze::world
