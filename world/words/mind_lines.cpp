#include "world/words/mind_lines.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "world/model/blanks.hpp"

namespace stanze::world {

std::string stock_line(const State& state, std::string_view row, std::size_t variant) {
    const auto lines = state.language().pack().table("mind_lines")[row];
    return lines.empty() ? "" : lines[variant % lines.size()];
}

std::string in_readers_language(const State& state, const std::string& line) {
    const std::string_view translated = state.translated(line);
    if (translated != line || state.language() == in_english) {
        return std::string(translated);
    }
    for (const auto& [row, lines] : in_english.pack().table("mind_lines").rows) {
        if (const auto found = std::ranges::find(lines, line); found != lines.end()) {
            return stock_line(state, row, static_cast<std::size_t>(found - lines.begin()));
        }
    }
    return line;
}

std::string with_names_of_wording(std::string_view line, bool are_bare) {
    return with_blanks_filled(line, [&](std::string_view blank, std::string& whole) {
        const std::string_view name = blank.substr(0, blank.find('_'));
        if (name != "it" && name != "other" && (name != "name" || !are_bare)) {
            return false;
        }
        whole += name == "it" ? "{thing" : (name == "other" ? "{target" : "{person");
        whole += name == blank && are_bare ? "_bare" : blank.substr(name.size());
        whole += '}';
        return true;
    });
}

}  // namespace stanze::world
