#include "world/story/glk/layout.hpp"

#include <algorithm>
#include <utility>

namespace stanze::story::glk {
namespace {

constexpr Word direction_mask = 0x0F;

bool is_stacked(Word method) {
    return (method & direction_mask) >= split::above;
}

bool comes_first(Word method) {
    return (method & direction_mask) == split::left || (method & direction_mask) == split::above;
}

bool has_contents(WindowType type) {
    return type == WindowType::buffer || type == WindowType::grid || type == WindowType::graphics;
}

std::size_t length_of_text(std::u32string_view cells) {
    while (!cells.empty() && character_in(cells.back()) == ' ') {
        cells.remove_suffix(1);
    }
    return cells.size();
}

}  // namespace

Id Layout::open(Id divided, Word method, Word size, WindowType type, Word rock) {
    Window* old = windows.find(divided);
    if ((old == nullptr) != (root_ == 0) || !windows.has_room_for(2) ||
        (type != WindowType::blank && !has_contents(type))) {
        return 0;
    }
    const Id id = windows.add(
        {.rock = rock, .type = type, .styles = type == WindowType::grid ? grid_styles : styles});
    windows.at(id).set_style(0);
    if (old == nullptr) {
        root_ = id;
    } else {
        const Id pair = windows.add({.type = WindowType::pair,
                                     .kept = divided,
                                     .opened = id,
                                     .key = id,
                                     .method = method,
                                     .size = size});
        replace(*old, pair);
        old->parent = windows.at(id).parent = pair;
    }
    lay_out(root_, {}, display_pixels);
    return id;
}

void Layout::close(Window& window) {
    const Id pair = window.parent;
    if (pair == 0) {
        root_ = 0;
    } else {
        replace(windows.at(pair), sibling_of(window));
    }
    remove(window.id);
    windows.remove(pair);
    lay_out(root_, {}, display_pixels);
}

void Layout::arrange(Window& pair, Word method, Word size, Id key) {
    if (pair.type != WindowType::pair || is_stacked(method) != is_stacked(pair.method)) {
        return;
    }
    // Windows never change places: to name the other side is to measure the other window.
    if (comes_first(method) != comes_first(pair.method)) {
        std::swap(pair.kept, pair.opened);
    }
    pair.method = method;
    pair.size = size;
    if (key != 0) {
        pair.key = key;
    }
    lay_out(root_, {}, display_pixels);
}

Id Layout::sibling_of(const Window& window) {
    const Window* pair = windows.find(window.parent);
    if (pair == nullptr) {
        return 0;
    }
    return pair->kept == window.id ? pair->opened : pair->kept;
}

void Layout::replace(const Window& old, Id other) {
    windows.at(other).parent = old.parent;
    if (Window* pair = windows.find(old.parent)) {
        (pair->kept == old.id ? pair->kept : pair->opened) = other;
    } else {
        root_ = other;
    }
}

void Layout::remove(Id id) {
    if (const Window* window = windows.find(id)) {
        remove(window->kept);
        remove(window->opened);
        windows.remove(id);
    }
}

int Layout::extent_of_split(const Window& pair, int whole, int cell) {
    const int size = static_cast<int>(std::min(pair.size, static_cast<Word>(display_pixels.x)));
    if ((pair.method & split::proportional) != 0) {
        return whole * std::min(size, 100) / 100;
    }
    const Window* key = windows.find(pair.key);
    if (key == nullptr || !has_contents(key->type)) {
        return 0;
    }
    return std::min(whole, key->type == WindowType::graphics ? size : size * cell);
}

void Layout::lay_out(Id id, Point corner, Point pixels) {
    Window* window = windows.find(id);
    if (window == nullptr) {
        return;
    }
    window->corner = corner;
    window->pixels = pixels;
    window->trim_to_size();
    if (window->type != WindowType::pair) {
        return;
    }
    int Point::* axis = is_stacked(window->method) ? &Point::y : &Point::x;
    const int extent = extent_of_split(*window, pixels.*axis, cell_pixels.*axis);
    const bool is_opened_first = comes_first(window->method);
    Point first = pixels;
    first.*axis = is_opened_first ? extent : pixels.*axis - extent;
    lay_out(is_opened_first ? window->opened : window->kept, corner, first);
    corner.*axis += first.*axis;
    pixels.*axis -= first.*axis;
    lay_out(is_opened_first ? window->kept : window->opened, corner, pixels);
}

void Layout::put(Window& window, char32_t character) {
    if (window.is_panel()) {
        window.put_in_panel(character);
    } else if (window.type == WindowType::buffer) {
        output.add(character, window.look, window.link, window.format);
    }
}

// What a player has been sent cannot be taken back, so a cleared buffer only starts a new line.
void Layout::clear(Window& window) {
    window.clear();
    if (window.type == WindowType::buffer && !window.is_panel()) {
        output.add('\n', 0, 0, {});
        output.illustrations.clear();
        output.has_cleared = true;
    }
}

std::vector<PanelRow> Layout::whole_panel_rows() const {
    std::vector<const Window*> panels;
    for (const auto& [id, window] : windows) {
        if (window.is_panel()) {
            panels.push_back(&window);
        }
    }
    std::ranges::stable_sort(panels, {}, [](const Window* panel) {
        return std::pair(panel->corner.y, panel->corner.x);
    });
    std::vector<PanelRow> rows;
    for (const Window* panel : panels) {
        for (std::size_t number = 0; number < panel->rows.size(); ++number) {
            rows.push_back({panel, number});
        }
        while (!rows.empty() && length_of_text(rows.back().cells()) == 0) {
            rows.pop_back();
        }
    }
    return rows;
}

std::vector<std::u32string> Layout::panel_cells() const {
    std::vector<std::u32string> rows;
    for (const PanelRow& row : whole_panel_rows()) {
        rows.push_back(row.cells().substr(0, length_of_text(row.cells())));
    }
    return rows;
}

std::vector<std::u32string> Layout::panel_rows() const {
    std::vector<std::u32string> rows = panel_cells();
    std::ranges::transform(rows, rows.begin(), characters_in);
    return rows;
}

Colours Layout::text_colours() const {
    Colours colours;
    int largest_area = 0;
    for (const auto& [id, window] : windows) {
        if (const int area = window.pixels.x * window.pixels.y;
            window.type == WindowType::buffer && area > largest_area) {
            colours = window.colours();
            largest_area = area;
        }
    }
    return colours;
}

const Window* Layout::canvas() const {
    const Window* largest = nullptr;
    int largest_area = 0;
    for (const auto& [id, window] : windows) {
        const bool is_drawn_on =
            window.marks.size() > 1 || (!window.marks.empty() && window.marks.front().image);
        if (const int area = window.pixels.x * window.pixels.y;
            is_drawn_on && area > largest_area) {
            largest = &window;
            largest_area = area;
        }
    }
    return largest;
}

}  // namespace stanze::story::glk
