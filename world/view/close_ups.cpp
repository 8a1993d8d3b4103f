#include "world/view/close_ups.hpp"

#include <algorithm>

#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/state/sight.hpp"
#include "world/view/appearance.hpp"
#include "world/view/looks.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {
namespace {

// Parts that have no spot stand in rows of up to four, below the labels' usual place.
Point place_in_grid(Point size, int position, int count) {
    constexpr int most_columns = 4;
    const int columns = std::min(count, most_columns);
    const int rows = (count + columns - 1) / columns;
    const int top = size.y / 4;
    return {size.x * ((2 * (position % columns)) + 1) / (2 * columns),
            top + ((size.y - top) * ((3 * (position / columns)) + 2) / (3 * rows))};
}

std::vector<ThingView> parts_of(const State& state, Ref panel, const CloseUp& close_up) {
    std::vector<Ref> parts = things_showing(state, panel);
    const auto count = static_cast<int>(std::ranges::count_if(
        parts, [&](Ref part) { return !close_up.spots.contains(state.kind_of(part)); }));
    int position = 0;
    return transformed(parts, [&](Ref part) {
        ThingView view = view_of_thing(state, panel, part);
        view.in_close_up = false;
        if (const auto spot = close_up.spots.find(state.kind_of(part));
            spot != close_up.spots.end()) {
            view.area = spot->second.area;
            view.at = spot->second.at.value_or(view.area.empty()
                                                   ? Point{close_up.size.x / 2, close_up.size.y / 2}
                                                   : bounds_of(view.area).foot());
        } else {
            view.at = place_in_grid(close_up.size, position++, count);
        }
        return view;
    });
}

}  // namespace

CloseUpView view_of_close_up(const State& state, Ref viewer, Ref thing) {
    const CloseUp& close_up = *state[thing].close_up;
    CloseUpView view{.thing = state[thing].id,
                     .title = listed_name(state[thing]),
                     .pages = transformed(
                         close_up.pages,
                         [&](const std::string& page) { return filled_in(state, viewer, page); }),
                     .close = {.verb = verb::step_back}};
    if (close_up.is_picture) {
        view.image = close_up.image;
        view.size = close_up.size;
        view.things = parts_of(state, thing, close_up);
        view.labels = labels_that_hold(state, viewer, close_up.labels);
    }
    return view;
}

std::optional<CloseUpView> close_up_for(const State& state, Ref player) {
    const Ref thing = state.peek_ref(Aspect::close_up, player);
    return thing != none && state[thing].close_up
               ? std::optional(view_of_close_up(state, player, thing))
               : std::nullopt;
}

}  // namespace stanze::world
