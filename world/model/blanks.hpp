#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// A blank is what stands between braces in a text. These functions find and read blanks.
namespace stanze::world {

// A Placeholder is a blank that any of an author's texts may have.
struct Placeholder {
    enum class Sort : std::uint8_t { name, number, text, timer, count };

    Sort sort = Sort::name;
    std::string_view id;
    bool is_of_player = false;
    std::string_view words;  // In "plural V|league|leagues", the number chooses one of these.
};

// Reads "name", "number coins of player" or "timer fuse". The id is a view of the blank.
std::optional<Placeholder> read_placeholder(std::string_view blank);

inline bool has_blanks(std::string_view text) {
    return text.find('{') != std::string_view::npos;
}

// `fill(blank, result)` appends the blank's value and returns true, or returns false to leave the
// blank as it is. What it appends is not read again.
std::string with_blanks_filled(std::string_view text, const auto& fill) {
    std::string whole;
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const auto end = text.find_first_of("{}", open + 1);
        if (end == std::string_view::npos) {
            break;
        }
        whole += text.substr(0, open);
        const bool is_filled =
            text[end] == '}' && fill(text.substr(open + 1, end - open - 1), whole);
        if (!is_filled) {
            whole += text.substr(open, end - open);
        }
        text.remove_prefix(is_filled ? end + 1 : end);
    }
    whole += text;
    return whole;
}

void for_each_blank(std::string_view text, const auto& visit) {
    with_blanks_filled(text, [&](std::string_view blank, std::string& /*whole*/) {
        visit(blank);
        return false;
    });
}

}  // namespace stanze::world
