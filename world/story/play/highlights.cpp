#include "world/story/play/highlights.hpp"

#include <algorithm>

#include "world/story/glk/window.hpp"

namespace stanze::story {
namespace {

using Rows = std::vector<std::u32string>;

bool is_blank(char32_t cell) {
    return glk::character_in(cell) == ' ';
}

bool has_pointer(const std::u32string& row) {
    const auto first = std::ranges::find_if_not(row, is_blank);
    return first != row.end() && glk::character_in(*first) == '>';
}

// Says whether some of the text has the look, and some has not.
bool stands_out(const Rows& cells, glk::Look look) {
    bool is_with = false;
    bool is_without = false;
    for (const std::u32string& row : cells) {
        for (const char32_t cell : row) {
            const bool has_look = (glk::look_in(cell) & look) != 0;
            is_with = is_with || (!is_blank(cell) && has_look);
            is_without = is_without || (!is_blank(cell) && !has_look);
        }
    }
    return is_with && is_without;
}

// The brackets take the place of blanks where there are any, so that the columns stay in line.
std::u32string marked(const std::u32string& cells, glk::Look look) {
    std::u32string row = glk::characters_in(cells);
    const auto has_look = [&](std::size_t at) { return (glk::look_in(cells[at]) & look) != 0; };
    for (std::size_t end = cells.size(); end > 0; --end) {
        if (!has_look(end - 1) || is_blank(cells[end - 1])) {
            continue;
        }
        std::size_t start = end - 1;
        while (start > 0 && has_look(start - 1)) {
            --start;
        }
        start = row.find_first_not_of(' ', start);
        row.replace(end, end < row.size() && row[end] == ' ' ? 1 : 0, U"]");
        const std::size_t blanks = start > 0 && row[start - 1] == ' ' ? 1 : 0;
        row.replace(start - blanks, blanks, U"[");
        end = start + 1;
    }
    return row;
}

}  // namespace

std::optional<Rows> with_highlights_marked(const Rows& cells) {
    if (std::ranges::any_of(cells, has_pointer)) {
        return std::nullopt;
    }
    for (const glk::Look look : {glk::looks::reverse, glk::looks::bold, glk::looks::italic}) {
        if (stands_out(cells, look)) {
            Rows rows;
            rows.reserve(cells.size());
            for (const std::u32string& row : cells) {
                rows.push_back(marked(row, look));
            }
            return rows;
        }
    }
    return std::nullopt;
}

std::u32string in_brackets(std::u32string words) {
    const std::size_t start = words.find_first_not_of(U" \n");
    const std::size_t end = words.find_last_not_of(U" \n") + 1;
    if (start != std::u32string::npos && words[start] != '[' && words.find('\n', start) >= end) {
        words.insert(end, U"]").insert(start, U"[");
    }
    return words;
}

}  // namespace stanze::story
