#include "frontends/terminal/map.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {
namespace {

struct Heading {
    std::string_view direction;
    int across;
    int down;
    char32_t line;
};

constexpr auto headings = std::to_array<Heading>({
    {"north", 0, -1, U'│'},
    {"south", 0, 1, U'│'},
    {"east", 1, 0, U'─'},
    {"west", -1, 0, U'─'},
    {"northeast", 1, -1, U'╱'},
    {"southwest", -1, 1, U'╱'},
    {"northwest", -1, -1, U'╲'},
    {"southeast", 1, 1, U'╲'},
});

// From the middle of one room to the middle of the next: "[A]─[B]".
constexpr int column_pitch = 4;
constexpr int row_pitch = 2;

struct Point {
    int x;
    int y;
};

class Canvas {
public:
    Canvas(int width, int height)
        : width_(width),
          rows_(static_cast<std::size_t>(height),
                std::u32string(static_cast<std::size_t>(width), U' ')) {}

    bool is_free(Point at) const {
        return at.x >= 1 && at.x < width_ - 1 && at.y >= 0 && at.y < std::ssize(rows_) &&
               rows_[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] == U' ';
    }

    void put(Point centre, const std::u32string& text) {
        if (is_free(centre)) {
            rows_[static_cast<std::size_t>(centre.y)].replace(
                static_cast<std::size_t>(centre.x) - (text.size() / 2), text.size(), text);
        }
    }

    std::vector<std::u32string> rows() && { return std::move(rows_); }

private:
    int width_;
    std::vector<std::u32string> rows_;
};

void mark_stairs(Canvas& canvas, Point room, const std::string& direction) {
    if (direction == "up") {
        canvas.put({room.x + 1, room.y - 1}, U"↑");
    } else if (direction == "down") {
        canvas.put({room.x + 1, room.y + 1}, U"↓");
    }
}

std::u32string box_of(const RoomView& room) {
    const std::u32string name =
        displayable(std::string_view(room.name).substr(room.name.starts_with("The ") ? 4 : 0));
    return U'[' + (width_of(name.substr(0, 1)) == 1 ? name.substr(0, 1) : U" ") + U']';
}

}  // namespace

std::vector<std::u32string> draw_map(const std::map<EntityId, RoomView>& seen, const EntityId& here,
                                     int width, int height) {
    Canvas canvas(width, height);
    const Point middle{width / 2, height / 2};
    canvas.put(middle, U"[@]");
    std::set<EntityId> placed{here};
    std::map<std::pair<int, int>, EntityId> cells{{{middle.x, middle.y}, here}};
    // Nearest first, so where rooms would overlap, the one that matters more is drawn.
    for (std::deque<std::pair<EntityId, Point>> waiting{{here, middle}}; !waiting.empty();
         waiting.pop_front()) {
        const auto& [id, at] = waiting.front();
        if (!seen.contains(id)) {
            continue;
        }
        for (const ExitView& exit : seen.at(id).exits) {
            const auto* heading = std::ranges::find(headings, exit.direction, &Heading::direction);
            if (heading == headings.end()) {
                mark_stairs(canvas, at, exit.direction);
                continue;
            }
            const Point to{at.x + (heading->across * column_pitch),
                           at.y + (heading->down * row_pitch)};
            // A line to a cell that another room has would seem to lead there.
            if (cells.try_emplace({to.x, to.y}, exit.to).first->second != exit.to) {
                continue;
            }
            canvas.put({(at.x + to.x) / 2, (at.y + to.y) / 2}, {heading->line});
            if (canvas.is_free(to) && placed.insert(exit.to).second) {
                canvas.put(to, seen.contains(exit.to) ? box_of(seen.at(exit.to)) : U"?");
                waiting.emplace_back(exit.to, to);
            }
        }
    }
    return std::move(canvas).rows();
}

}  // namespace stanze::terminal
