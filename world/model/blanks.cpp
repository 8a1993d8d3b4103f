#include "world/model/blanks.hpp"

#include <array>
#include <utility>

namespace stanze::world {

std::optional<Placeholder> read_placeholder(std::string_view blank) {
    using Sort = Placeholder::Sort;
    constexpr auto starts = std::to_array<std::pair<std::string_view, Sort>>({
        {"number ", Sort::number},
        {"text ", Sort::text},
        {"timer ", Sort::timer},
        {"count ", Sort::count},
    });
    constexpr std::string_view of_player = " of player";
    if (blank == "name") {
        return Placeholder{};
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
