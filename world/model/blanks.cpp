#include "world/model/blanks.hpp"

#include <array>
#include <utility>

namespace stanze::world {
namespace {

constexpr std::string_view of_player = " of player";

// Reads "V|league|leagues". The number is a variable, unless it is written as "count THING" is.
std::optional<Placeholder> read_plural(std::string_view rest) {
    using Sort = Placeholder::Sort;
    const std::size_t bar = rest.find('|');
    if (bar == std::string_view::npos || bar + 1 == rest.size() || rest.starts_with("plural ")) {
        return std::nullopt;
    }
    std::string_view id = rest.substr(0, bar);
    auto number = read_placeholder(id);
    if (!number || (number->sort != Sort::number && number->sort != Sort::count)) {
        const bool is_of_player = id.ends_with(of_player);
        id.remove_suffix(is_of_player ? of_player.size() : 0);
        number = Placeholder{Sort::number, id, is_of_player};
    }
    number->words = rest.substr(bar + 1);
    return number;
}

}  // namespace

std::optional<Placeholder> read_placeholder(std::string_view blank) {
    using Sort = Placeholder::Sort;
    constexpr auto starts = std::to_array<std::pair<std::string_view, Sort>>({
        {"number ", Sort::number},
        {"text ", Sort::text},
        {"timer ", Sort::timer},
        {"count ", Sort::count},
    });
    if (blank == "name") {
        return Placeholder{};
    }
    if (constexpr std::string_view plural = "plural "; blank.starts_with(plural)) {
        return read_plural(blank.substr(plural.size()));
    }
    for (const auto& [start, sort] : starts) {
        if (blank.starts_with(start)) {
            std::string_view id = blank.substr(start.size());
            const bool is_of_player =
                (sort == Sort::number || sort == Sort::text) && id.ends_with(of_player);
            id.remove_suffix(is_of_player ? of_player.size() : 0);
            return Placeholder{sort, id, is_of_player};
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
