#include "world/story/glk/window.hpp"

#include <algorithm>

#include "world/story/glk/unicode.hpp"

namespace stanze::story::glk {
namespace {

constexpr int most_rows_in_a_status_line = 3;
constexpr std::size_t most_marks = 500;

bool covers(const Mark& front, const Mark& back) {
    const bool is_opaque = !front.image || (front.image == back.image && front.size == back.size);
    return is_opaque && front.at.x <= back.at.x && front.at.y <= back.at.y &&
           front.at.x + front.size.x >= back.at.x + back.size.x &&
           front.at.y + front.size.y >= back.at.y + back.size.y;
}

}  // namespace

std::u32string characters_in(std::u32string cells) {
    std::ranges::transform(cells, cells.begin(), character_in);
    return cells;
}

Point Window::measure() const {
    if (type == WindowType::buffer || type == WindowType::grid) {
        return {pixels.x / cell_pixels.x, pixels.y / cell_pixels.y};
    }
    return type == WindowType::graphics ? pixels : Point{};
}

bool Window::is_panel() const {
    return type == WindowType::grid ||
           (type == WindowType::buffer && pixels.y > 0 && corner.y == 0 &&
            pixels.y <= most_rows_in_a_status_line * cell_pixels.y);
}

// A grid's styles may differ only by colour, so all but the plain ones count as standing out.
void Window::set_style(Word style) {
    constexpr Word normal = 0;
    constexpr Word preformatted = 2;
    look = styles.look_of(style);
    if (type == WindowType::grid) {
        look = style == normal || style == preformatted ? 0 : Styles().look_of(style);
        look = look == 0 && style > preformatted ? looks::reverse : look;
    }
}

void Window::put_in_panel(char32_t character) {
    const Point cells = measure();
    if (row >= static_cast<Word>(cells.y) || cells.x == 0) {
        return;
    }
    if (character == '\n' || column >= static_cast<Word>(cells.x)) {
        column = 0;
        ++row;
    }
    if (character == '\n' || row >= static_cast<Word>(cells.y)) {
        return;
    }
    rows.resize(std::max<std::size_t>(rows.size(), row + 1));
    std::u32string& text = rows[row];
    text.resize(std::max<std::size_t>(text.size(), column + 1), ' ');
    text[column++] = as_scalar(character) | (char32_t{look} << look_shift);
}

void Window::trim_to_size() {
    const Point cells = measure();
    rows.resize(std::min(rows.size(), static_cast<std::size_t>(cells.y)));
    for (std::u32string& text : rows) {
        text.resize(std::min(text.size(), static_cast<std::size_t>(cells.x)));
    }
}

// What is painted over is forgotten, so that a window that is redrawn each turn does not grow.
void Window::paint(Mark mark) {
    for (int* number : {&mark.at.x, &mark.at.y, &mark.size.x, &mark.size.y}) {
        *number = std::clamp(*number, -limits::coordinate, limits::coordinate);
    }
    if (type != WindowType::graphics || mark.size.x <= 0 || mark.size.y <= 0) {
        return;
    }
    std::erase_if(marks, [&](const Mark& back) { return covers(mark, back); });
    if (marks.size() == most_marks) {
        marks.erase(marks.begin());
    }
    marks.push_back(mark);
}

void Window::clear() {
    rows.clear();
    marks.clear();
    column = row = 0;
    paint({.colour = background, .size = pixels});
}

void transfer(Serializer& serializer, Mark& mark) {
    serializer(mark.image, mark.colour, mark.at, mark.size);
}

void transfer(Serializer& serializer, Window& window) {
    serializer(window.id, window.rock, window.type, window.parent, window.stream, window.echo,
               window.corner, window.pixels);
    serializer(window.kept, window.opened, window.key, window.method, window.size);
    serializer(window.request.kind, window.request.is_unicode, window.request.capacity,
               window.request.address, window.wants_click, window.wants_link);
    serializer(window.styles, window.look, window.link, window.rows, window.column, window.row,
               window.background, window.marks);
    if (serializer.format >= 2) {
        serializer(window.echoes_lines, window.request.is_echoed, window.request.entered);
    }
}

}  // namespace stanze::story::glk
