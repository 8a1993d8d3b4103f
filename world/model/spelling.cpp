#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t longest_word_bytes = 64;

// Counts the letters that must be added, removed, replaced or swapped with their neighbour.
std::size_t slips_between(const std::u32string& from, const std::u32string& to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        std::swap(two_above, above);
        std::swap(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min(
                {above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& known) {
    if (word.size() > longest_word_bytes) {
        return std::nullopt;
    }
    const std::u32string letters = text::decode(text::folded(word));
    std::size_t fewest = std::min<std::size_t>(letters.size() / 3, 2) + 1;
    std::optional<std::string_view> best;
    for (const std::string_view candidate : known) {
        if (candidate.size() > longest_word_bytes) {
            continue;
        }
        const std::u32string other = text::decode(text::folded(candidate));
        if (static_cast<std::size_t>(std::abs(std::ssize(other) - std::ssize(letters))) >= fewest) {
            continue;
        }
        if (const std::size_t slips = slips_between(letters, other); slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

}  // namespace stanze::world
