#include "agents/client/status_line.hpp"

#include <algorithm>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

using Rows = std::vector<std::u32string>;

constexpr std::size_t story_columns = 80;
constexpr std::size_t most_columns = 255;
constexpr std::size_t least_gap = 2;  // One space only parts words.

struct Gap {
    std::size_t from = 0;
    std::size_t size = 0;
};

// A gap is blank in every row, so that a compass or a menu keeps its shape. The first and the
// last are the margins, even if they are empty.
std::vector<Gap> gaps_in(const Rows& rows) {
    const std::size_t width = rows.front().size();
    std::vector<Gap> gaps{{}};
    for (std::size_t column = 0; column < width; ++column) {
        if (std::ranges::all_of(rows, [&](const auto& row) { return row[column] == U' '; })) {
            ++gaps.back().size;
        } else if (gaps.size() == 1 || gaps.back().size >= least_gap) {
            gaps.push_back({column + 1, 0});
        } else {
            gaps.back() = {column + 1, 0};
        }
    }
    return gaps;
}

// What stood on the right stays on the right, and what was centred stays centred.
void stretch(Rows& rows, std::size_t extra) {
    const std::vector<Gap> gaps = gaps_in(rows);
    const std::size_t left = gaps.front().size;
    const std::size_t right = gaps.back().size;
    const bool is_centred = left > least_gap && std::max(left, right) - std::min(left, right) <= 3;
    const bool reaches_right = gaps.size() > 2 && right <= story_columns / 4;
    for (std::u32string& row : rows) {
        const std::size_t width = row.size() + extra;
        if (is_centred) {
            row.insert(0, extra / 2, U' ');
        } else if (reaches_right) {
            row.insert(
                std::ranges::max_element(gaps.begin() + 1, gaps.end() - 1, {}, &Gap::size)->from,
                extra, U' ');
        }
        row.resize(width, U' ');
    }
}

// The widest gap gives way first. Returns false if there is too little to give.
bool squeeze(Rows& rows, std::size_t columns) {
    while (rows.front().size() > columns) {
        std::vector<Gap> gaps = gaps_in(rows);
        for (std::size_t inner = 1; inner + 1 < gaps.size(); ++inner) {
            gaps[inner].size -= least_gap;
        }
        const Gap widest = std::ranges::max(gaps, {}, &Gap::size);
        if (widest.size == 0) {
            return false;
        }
        for (std::u32string& row : rows) {
            row.erase(widest.from, 1);
        }
    }
    return true;
}

// The room's name is cut before the score, since the story's text has the name too.
std::u32string shortened(const std::u32string& whole, std::size_t columns) {
    Rows alone{whole};
    std::u32string& row = alone.front();
    if (squeeze(alone, columns)) {
        return row;
    }
    constexpr std::size_t least_name = 8;
    const std::size_t excess = row.size() - columns + 1;
    const std::size_t name = std::min(row.find(U"  "), row.size());
    if (name >= excess + least_name) {
        return row.replace(name - excess, excess, 1, U'…');
    }
    return columns == 0 ? U"" : row.substr(0, columns - 1) + U'…';
}

}  // namespace

Rows fitted_status(const std::vector<std::string>& status, std::size_t columns) {
    Rows rows;
    std::size_t width = story_columns;
    for (const std::string& given : status) {
        std::u32string& row =
            rows.emplace_back(text::decode(text::printable(given)).substr(0, most_columns));
        std::ranges::replace(row, U'\n', U' ');
        row.erase(row.find_last_not_of(U' ') + 1);
        width = std::max(width, row.size());
    }
    while (!rows.empty() && rows.back().empty()) {
        rows.pop_back();
    }
    if (rows.empty()) {
        return rows;
    }
    for (std::u32string& row : rows) {
        row.resize(width, U' ');
    }
    if (columns >= width) {
        stretch(rows, columns - width);
    } else if (!squeeze(rows, columns)) {
        for (std::u32string& row : rows) {
            row = shortened(row, columns);
        }
    }
    return rows;
}

}  // namespace stanze::agents
