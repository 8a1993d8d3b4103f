#include "schema/protocol/avatars.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace stanze {

std::uint32_t stock_number_of(const PersonView& person) {
    const auto* chosen = std::ranges::find(stock_avatars, person.costume, &StockAvatar::name);
    if (chosen != stock_avatars.end()) {
        return static_cast<std::uint32_t>(chosen - stock_avatars.begin());
    }
    const std::string_view id = person.id.value;
    std::uint32_t number =
        std::accumulate(id.begin(), id.end(), 7U,
                        [](std::uint32_t hash, unsigned char c) { return (hash * 31) + c; });
    if (person.id.is_player()) {
        std::from_chars(id.begin() + 1, id.end(), number);
    }
    return number;
}

const Costume& stock_figure_frames() {
    static const Costume frames{.frame = {160, 240},
                                .animations = {{"stand", "down", {0}},
                                               {"stand", "right", {1}},
                                               {"stand", "up", {2}},
                                               {"walk", "right", {3, 4, 5, 6, 7, 8}},
                                               {"walk", "down", {9, 10, 11, 12}},
                                               {"walk", "up", {13, 14, 15, 16}},
                                               {"talk", "down", {17, 18}},
                                               {"talk", "right", {19, 20}},
                                               {"reach", "right", {21, 22}}}};
    return frames;
}

}  // namespace stanze
