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

Colours overridden(Colours usual, Colours own) {
    return {own.text != 0 ? own.text : usual.text,
            own.background != 0 ? own.background : usual.background};
}

void shorten(auto& items, std::size_t most) {
    items.resize(std::min(items.size(), most));
}

void crop(auto& rows, Point size) {
    shorten(rows, static_cast<std::size_t>(size.y));
    for (auto& row : rows) {
        shorten(row, static_cast<std::size_t>(size.x));
    }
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

Colours Window::colours() const {
    return overridden(styles.format_of(0).colours, cleared_to);
}

// A grid's styles may differ only by colour, so all but the plain ones count as standing out.
void Window::set_style(Word chosen) {
    constexpr auto preformatted = static_cast<Word>(Style::preformatted);
    style = chosen;
    look = styles.look_of(style);
    format = styles.format_of(style);
    format.colours = overridden(format.colours, own_colours);
    if (type == WindowType::grid) {
        const Look hinted = look;
        look = style == 0 || style == preformatted ? 0 : Styles().look_of(style);
        look = look == 0 && style > preformatted ? looks::reverse : look;
        format.is_flipped =
            format.colours != Colours{} && !is_reversed && ((hinted ^ look) & looks::reverse) != 0;
    }
    look = is_reversed ? look | looks::reverse : look;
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
    if (const CellExtras more{format.colours, link, format.is_flipped};
        more != CellExtras{} || row < extras.size()) {
        extras.resize(std::max<std::size_t>(extras.size(), row + 1));
        extras[row].resize(text.size());
        extras[row][column] = more;
    }
    text[column++] = as_scalar(character) | (char32_t{look} << look_shift);
}

void Window::erase_rest_of_row() {
    if (row < rows.size()) {
        shorten(rows[row], column);
    }
    if (row < extras.size()) {
        shorten(extras[row], column);
    }
}

void Window::trim_to_size() {
    const Point cells = measure();
    crop(rows, cells);
    crop(extras, cells);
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
    extras.clear();
    cleared_to = own_colours;
    marks.clear();
    column = row = 0;
    paint({.colour = background, .size = pixels});
}

void transfer(Serializer& serializer, Mark& mark) {
    serializer(mark.image, mark.colour, mark.at, mark.size);
}

void transfer(Serializer& serializer, CellExtras& extras) {
    serializer(extras.colours, extras.link, extras.is_flipped);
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
    if (serializer.format >= 3) {
        serializer(window.format, window.style, window.own_colours, window.is_reversed,
                   window.cleared_to, window.extras);
    }
}

}  // namespace stanze::story::glk
