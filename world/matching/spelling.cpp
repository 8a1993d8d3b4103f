#include "world/matching/spelling.hpp"

#include <algorithm>
#include <vector>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

// The words differ only in these parts.
std::pair<std::string_view, std::string_view> differences(std::string_view one,
                                                          std::string_view other) {
    while (!one.empty() && !other.empty() && one.front() == other.front()) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    return {one, other};
}

bool has_swapped_letters(std::string_view typed, std::string_view known) {
    const auto [one, other] = differences(typed, known);
    return one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
}

bool has_doubled_letter(std::string_view typed, std::string_view known) {
    const auto [one, other] = differences(typed, known);
    if (one.size() + other.size() != 1) {
        return false;
    }
    const std::string_view longer = one.empty() ? known : typed;
    const auto at = static_cast<std::size_t>((one.empty() ? other : one).data() - longer.data());
    return at > 0 && longer[at - 1] == longer[at];
}

std::string_view without_marks(std::string_view typed) {
    constexpr std::u32string_view marks = U",.;:!?¡¿\"«»„“”";
    const std::u32string letters = text::decode(typed);
    const std::size_t first = letters.find_first_not_of(marks);
    if (first == std::u32string::npos) {
        return typed;
    }
    typed.remove_prefix(text::encode(letters.substr(0, first)).size());
    typed.remove_suffix(text::encode(letters.substr(letters.find_last_not_of(marks) + 1)).size());
    return typed;
}

}  // namespace

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte <= '~'; });
}

std::string as_typed(std::string_view plain, std::string_view line) {
    const std::vector<std::string_view> pieces = text::split(line, ' ');
    const std::string wanted = ' ' + plain_phrase(plain);
    std::vector<std::string> plain_pieces;
    plain_pieces.reserve(pieces.size());
    for (const std::string_view piece : pieces) {
        plain_pieces.push_back(' ' + plain_phrase(piece));
    }
    for (std::size_t first = 0; first < pieces.size() && wanted.size() > 1; ++first) {
        std::string_view rest = wanted;
        for (std::size_t last = first; last < pieces.size() && rest.starts_with(plain_pieces[last]);
             ++last) {
            rest.remove_prefix(plain_pieces[last].size());
            if (rest.empty()) {
                return std::string(without_marks({pieces[first].begin(), pieces[last].end()}));
            }
        }
    }
    return std::string(plain);
}

std::string spelling_in(std::string_view name, const std::string& plain) {
    for (std::string& word : text::words(name)) {
        if (word == plain || (!is_ascii(word) && plain_phrase(word) == plain)) {
            return std::move(word);
        }
    }
    return "";
}

bool is_likely_slip(std::string_view typed, std::string_view known) {
    constexpr std::size_t short_word = 4;
    constexpr std::size_t long_word = 7;
    if (!nearest(typed, {known})) {
        return false;
    }
    if (!is_ascii(typed) || has_swapped_letters(typed, known) || has_doubled_letter(typed, known)) {
        return true;
    }
    const auto [one, other] = differences(typed, known);
    const bool is_one_slip = one.size() <= 1 && other.size() <= 1;
    if (typed.front() != known.front()) {
        return is_one_slip && known.size() >= long_word;
    }
    // Two short words that differ in one letter are most often both real.
    return is_one_slip ? typed.size() > short_word || typed.size() != known.size()
                       : typed.size() >= long_word;
}

bool is_easy_slip(std::string_view typed, std::string_view known) {
    constexpr std::size_t short_word = 4;
    constexpr std::size_t long_word = 7;
    if (known.size() < short_word || typed.size() < short_word - 1) {
        return false;
    }
    const auto [one, other] = differences(typed, known);
    return has_swapped_letters(typed, known) || has_doubled_letter(typed, known) ||
           (known.size() >= long_word && typed.front() == known.front() && one.size() <= 1 &&
            other.size() <= 1);
}

std::optional<std::size_t> likeliest_slip(std::string_view typed,
                                          std::span<const std::string_view> known) {
    std::vector<std::string_view> likely;
    for (const std::string_view word : known) {
        const bool is_near_in_size =
            word.size() + 4 >= typed.size() && typed.size() + 4 >= word.size();
        if (is_near_in_size && !word.empty() && !typed.empty() && is_likely_slip(typed, word)) {
            likely.push_back(word);
        }
    }
    const auto best = nearest(typed, likely);
    return best ? std::optional(
                      static_cast<std::size_t>(std::ranges::find(known, *best) - known.begin()))
                : std::nullopt;
}

}  // namespace stanze::world
