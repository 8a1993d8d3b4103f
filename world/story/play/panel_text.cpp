#include "world/story/play/panel_text.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "world/story/play/styled_text.hpp"

namespace stanze::story {
namespace {

struct Cell {
    char32_t character = ' ';
    glk::Look look = 0;
    glk::CellExtras extras;

    bool is_blank() const { return character == ' '; }
    bool appears_like(const Cell& other) const {
        return look == other.look && extras == other.extras;
    }
};

using Cells = std::vector<Cell>;

// All of a panel is of fixed width, so no cell says so.
Cells cells_of(const glk::PanelRow& row) {
    Cells cells;
    cells.reserve(row.cells().size());
    for (const char32_t cell : row.cells()) {
        cells.push_back({glk::character_in(cell),
                         static_cast<glk::Look>(glk::look_in(cell) & ~glk::looks::fixed)});
    }
    if (row.number < row.window->extras.size()) {
        const auto& extras = row.window->extras[row.number];
        for (std::size_t column = 0; column < std::min(extras.size(), cells.size()); ++column) {
            cells[column].extras = extras[column];
        }
    }
    return cells;
}

bool has_pointer(const Cells& row) {
    const auto first = std::ranges::find_if_not(row, &Cell::is_blank);
    return first != row.end() && first->character == '>';
}

// Says whether some of the text has the look, and some has not.
bool stands_out(const std::vector<Cells>& rows, glk::Look look) {
    bool is_with = false;
    bool is_without = false;
    for (const Cells& row : rows) {
        for (const Cell& cell : row) {
            const bool has_look = (cell.look & look) != 0;
            is_with = is_with || (!cell.is_blank() && has_look);
            is_without = is_without || (!cell.is_blank() && !has_look);
        }
    }
    return is_with && is_without;
}

// The brackets take the place of blanks where there are any, so that the columns stay in line.
Cells marked(const Cells& cells, glk::Look look) {
    Cells row = cells;
    const auto has_look = [&](std::size_t at) { return (cells[at].look & look) != 0; };
    const auto put = [&](char32_t bracket, Cell like, std::size_t blank, std::size_t gap) {
        like.character = bracket;
        if (blank < row.size() && row[blank].is_blank()) {
            row[blank] = like;
        } else {
            row.insert(row.begin() + static_cast<std::ptrdiff_t>(gap), like);
        }
    };
    for (std::size_t end = cells.size(); end > 0; --end) {
        if (!has_look(end - 1) || cells[end - 1].is_blank()) {
            continue;
        }
        std::size_t start = end - 1;
        while (start > 0 && has_look(start - 1)) {
            --start;
        }
        while (cells[start].is_blank()) {
            ++start;
        }
        put(']', cells[end - 1], end, end);
        put('[', cells[start], start > 0 ? start - 1 : row.size(), start);
        end = start + 1;
    }
    return row;
}

bool mark_highlights(std::vector<Cells>& rows) {
    if (std::ranges::any_of(rows, has_pointer)) {
        return false;
    }
    for (const glk::Look look : {glk::looks::reverse, glk::looks::bold, glk::looks::italic}) {
        if (stands_out(rows, look)) {
            for (Cells& row : rows) {
                row = marked(row, look);
            }
            return true;
        }
    }
    return false;
}

Span span_at(int from, const Cell& cell) {
    Span span = span_for(cell.look, cell.extras.link,
                         {.colours = cell.extras.colours, .is_flipped = cell.extras.is_flipped});
    span.from = from;
    return span;
}

std::size_t count_alike(std::span<const Cell> cells) {
    const auto is_alike = [&](const Cell& cell) { return cell.appears_like(cells.front()); };
    return static_cast<std::size_t>(std::ranges::find_if_not(cells, is_alike) - cells.begin());
}

// Returns where the row ends. Its last blanks are no text, but they may be the edge of a box.
int add_row(PanelText& text, std::span<const Cell> cells, int position) {
    const std::span<const Cell> whole = cells;
    while (!cells.empty() && cells.back().is_blank()) {
        cells = cells.first(cells.size() - 1);
    }
    const auto blanks = whole.subspan(cells.size());
    std::string& row = text.rows.emplace_back();
    while (!cells.empty()) {
        std::u32string characters(count_alike(cells), ' ');
        std::ranges::transform(cells.first(characters.size()), characters.begin(),
                               &Cell::character);
        const std::string words = printable(characters);
        const int length = length_of(words);
        if (length > 0 && !cells.front().appears_like({})) {
            text.spans.push_back(span_at(position, cells.front()));
            text.spans.back().length = length;
        }
        row += words;
        position += length;
        cells = cells.subspan(characters.size());
    }
    if (!blanks.empty() && !blanks.front().appears_like({})) {
        text.spans.push_back(span_at(position, blanks.front()));
        text.spans.back().size = {static_cast<int>(count_alike(blanks)), 1};
    }
    return position;
}

// Only this grid gets a click.
const glk::Window* grid_to_click(const glk::Layout& layout) {
    for (const auto& [id, window] : layout.windows) {
        if (window.wants_click && window.type == glk::WindowType::grid) {
            return &window;
        }
    }
    return nullptr;
}

}  // namespace

PanelText panel_text_of(const glk::Layout& layout, bool marks_highlights) {
    const std::vector<glk::PanelRow> sources = layout.whole_panel_rows();
    std::vector<Cells> rows(sources.size());
    std::ranges::transform(sources, rows.begin(), cells_of);
    PanelText text{.has_highlights = marks_highlights && mark_highlights(rows)};
    const glk::Window* clickable = grid_to_click(layout);
    int position = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (sources[index].window == clickable) {
            text.spans.push_back(
                {.from = position, .row = static_cast<int>(sources[index].number)});
        }
        position = add_row(text, rows[index], position) + 1;
    }
    return text;
}

}  // namespace stanze::story
