#include "world/view/views.hpp"

#include <algorithm>

#include "world/minds/occupation.hpp"
#include "world/model/lists.hpp"
#include "world/state/sight.hpp"
#include "world/view/appearance.hpp"

namespace stanze::world {
namespace {

RoomView outline_of(const State& state, Ref room) {
    RoomView view{.id = state[room].id, .name = state[room].name};
    for (const Exit& exit : state[room].exits) {
        if (const Ref to = destination(state, room, exit); to != none) {
            view.exits.push_back({exit.direction, state[to].id});
        }
    }
    return view;
}

}  // namespace

const std::string& description_of(const State& state, Ref what) {
    const Entity& entity = state[what];
    return !entity.night.empty() && is_night(state) ? entity.night : entity.description;
}

Scene scene_of(const State& state, Ref room) {
    if (room == none) {
        return {};
    }
    Scene scene{.room = outline_of(state, room), .things = things_view(state, room)};
    scene.room.dark = !is_lit(state, room);
    scene.room.description = scene.room.dark ? "" : description_of(state, room);
    scene.room.backdrop = backdrop_of(state, room);
    scene.room.offers = offers_in(state, room);
    for (const Ref ref : state.maybe_characters_at(room)) {
        if (state[ref].kind == Kind::character) {
            scene.people.push_back(view_of_person(state, ref));
        }
    }
    std::ranges::sort(scene.people, {}, &PersonView::id);
    return scene;
}

std::vector<ThingView> things_view(const State& state, Ref place) {
    auto things = transformed(things_showing(state, place),
                              [&](Ref ref) { return view_of_thing(state, place, ref); });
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
