#include "world/view/views.hpp"

#include <algorithm>

#include "world/minds/occupation.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/state/sight.hpp"
#include "world/view/appearance.hpp"
#include "world/view/close_ups.hpp"
#include "world/view/gauges.hpp"
#include "world/view/looks.hpp"
#include "world/view/picture_words.hpp"
#include "world/view/questions.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/shown_verbs.hpp"

namespace stanze::world {
namespace {

RoomView outline_of(const State& state, Ref room) {
    RoomView view{.id = state[room].id,
                  .name = listed_name(state[room]),
                  .original = original_name_of(state, room)};
    for (const Exit& exit : state[room].exits) {
        if (const Ref to = destination(state, room, exit); to != none) {
            std::string label = shown_exit(state, exit);
            view.exits.push_back(
                {exit.direction, state[to].id, label == exit.direction ? "" : std::move(label)});
        }
    }
    return view;
}

}  // namespace

Scene scene_of(const State& state, Ref room) {
    if (room == none) {
        return {};
    }
    Scene scene{.room = outline_of(state, room), .things = things_view(state, room)};
    scene.room.dark = !is_lit(state, room);
    scene.room.description =
        scene.room.dark ? "" : filled_in(state, none, description_of(state, room));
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

Boxed<Overlay> overlay_for(const State& state, Ref player, bool clock_runs) {
    Overlay overlay{gauges_of(state, player), question_for(state, player),
                    close_up_for(state, player), cutscene_for(state, player)};
    for (GaugeView& gauge : overlay.gauges) {
        gauge.running = gauge.running && clock_runs;
    }
    const bool is_empty =
        overlay.gauges.empty() && !overlay.question && !overlay.close_up && !overlay.cutscene;
    return is_empty ? Boxed<Overlay>{} : std::move(overlay);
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
