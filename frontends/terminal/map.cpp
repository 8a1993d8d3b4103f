#include "frontends/terminal/map.hpp"

#include <cstdlib>
#include <set>

#include "frontends/terminal/cells.hpp"
#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

std::u32string box_of(const MapRoom& room, Language language) {
    if (room.at == Point{} || room.name.empty()) {
        return room.at == Point{} ? U"[@]" : U"?";
    }
    // An article tells no room from another.
    const auto [first, rest] = text::first_word(room.name);
    const bool has_article =
        !rest.empty() && std::ranges::count(language.pack().table("map")["articles"], first) > 0;
    const std::u32string name = displayable(has_article ? rest : std::string_view(room.name));
    return U'[' + (width_of(name.substr(0, 1)) == 1 ? name.substr(0, 1) : U" ") + U']';
}

char32_t stroke_between(Point from, Point to) {
    if (from.x == to.x || from.y == to.y) {
        return from.x == to.x ? U'│' : U'─';
    }
    return (from.x < to.x) == (from.y < to.y) ? U'╲' : U'╱';
}

}  // namespace

// Rooms are four columns and two rows apart: "[A]─[B]".
std::vector<std::u32string> draw_map(const MapView& map, int width, int height, Language language) {
    std::vector rows(static_cast<std::size_t>(height),
                     std::u32string(static_cast<std::size_t>(width), U' '));
    // It counts from the middle, and returns false if the place is taken or out of view.
    const auto put = [&](int across, int down, const std::u32string& text) {
        const int x = (width / 2) + across;
        const int y = (height / 2) + down;
        const bool is_free = x >= 1 && x < width - 1 && y >= 0 && y < height && rows[y][x] == U' ';
        if (is_free) {
            rows[y].replace(x - (text.size() / 2), text.size(), text);
        }
        return is_free;
    };
    std::set<Point> on_level;
    for (const MapRoom& room : map.rooms) {
        if (room.off_level) {
            continue;
        }
        const auto [x, y] = room.at;
        on_level.insert({x * map_cell, y * map_cell});
        if (put(4 * x, 2 * y, box_of(room, language))) {
            put((4 * x) + 1, (2 * y) - 1, room.up ? U"↑" : U" ");
            put((4 * x) + 1, (2 * y) + 1, room.down ? U"↓" : U" ");
        }
    }
    for (const auto& [path, stairs] : map.lines) {
        if (!stairs && path.size() == 2 && on_level.contains(path[0]) &&
            on_level.contains(path[1]) && std::abs(path[0].x - path[1].x) <= map_cell &&
            std::abs(path[0].y - path[1].y) <= map_cell) {
            put(2 * (path[0].x + path[1].x) / map_cell, (path[0].y + path[1].y) / map_cell,
                {stroke_between(path[0], path[1])});
        }
    }
    return rows;
}

}  // namespace stanze::terminal
