#include "frontends/graphical/play/map_page.hpp"

#include <algorithm>
#include <iterator>

#include "schema/text/text.hpp"

namespace stanze::graphical {
namespace {

constexpr Vec room_pitch{212, 78};
constexpr Vec room_size{172, 46};

Vec offset_of(Point cell) {
    return {cell.x * room_pitch.x, cell.y * room_pitch.y};
}

void draw_map_line(UiContext& ui, Vec origin, const MapLine& line) {
    const double width = line.stairs ? 8 : 4;
    const Colour colour = line.stairs ? ui.colours.faint : ui.colours.rim;
    const auto corner = [&](std::size_t number) {
        return origin + (offset_of(line.path[number]) * (1.0 / map_cell));
    };
    for (std::size_t next = 1; next < line.path.size(); ++next) {
        ui.canvas.line(corner(next - 1), corner(next), width, colour);
        if (next + 1 < line.path.size()) {
            ui.canvas.disc(corner(next), width / 2, colour);
        }
    }
}

// The map is centred, as far as that leaves the player's room in view.
Vec origin_within(const Box& box, const MapView& map) {
    Polygon cells{{}};
    std::ranges::transform(map.rooms, std::back_inserter(cells), &MapRoom::at);
    const auto [least, most] = bounds_of(cells);
    const Vec offset = (offset_of(least) + offset_of(most)) * 0.5;
    return Box::around(box.middle() - offset, room_size).kept_within(box).middle();
}

}  // namespace

void draw_map(UiContext& ui, const Box& box, const MapView& map,
              const std::function<void(const EntityId& room)>& go_to) {
    const Vec origin = origin_within(box, map);
    ui.canvas.clip(box);
    for (const MapLine& line : map.lines) {
        draw_map_line(ui, origin, line);
    }
    for (const MapRoom& room : map.rooms) {
        const Box place = Box::around(origin + offset_of(room.at), room_size);
        const bool is_here = room.at == Point{};
        if (room.name.empty()) {
            ui.panel(Box::around(place.middle(), {56, 36}), ui.colours.sheet, ui.colours.tile);
            ui.write_around("?", {.size = 18, .bold = true}, place.middle(), ui.colours.faint);
            continue;
        }
        if (is_here) {
            ui.panel(place, ui.colours.accent, ui.colours.text);
        } else {
            ui.tile(place, box.contains(place.middle()) &&
                               ui.targets.add({"room " + room.id.value, place,
                                               [go_to, id = room.id] { go_to(id); }}));
        }
        ui.write_around(std::string(text::head(room.name, 40)), {16, room_size.x - 10, true, true},
                        place.middle(), is_here ? ui.colours.on_accent : ui.colours.text);
    }
    ui.canvas.clip(whole_window);
}

}  // namespace stanze::graphical
