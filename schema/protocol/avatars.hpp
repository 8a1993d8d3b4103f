#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "schema/protocol/view.hpp"

namespace stanze {

// In a world with no avatars of its own, players choose a stock figure by its clothes' colour.
struct StockAvatar {
    std::string_view name;
    std::uint32_t colour;
};

inline constexpr auto stock_avatars = std::to_array<StockAvatar>({
    {"blue", 0x4FA3D1},
    {"red", 0xE0664F},
    {"green", 0x6DB65B},
    {"yellow", 0xE3B23C},
    {"purple", 0xA77BD8},
    {"pink", 0xE784B0},
    {"teal", 0x3FBFAE},
    {"orange", 0xE58A3C},
    {"indigo", 0x7C8CE8},
    {"lime", 0xB5C24A},
    {"grey", 0xC9CCD8},
});

// Returns the number that picks a person's stock figure and colours: the place of their avatar in
// that list, or else a number made from their id.
std::uint32_t stock_number_of(const PersonView& person);

// Every stock figure is a sheet with these frames and animations.
const Costume& stock_figure_frames();

}  // namespace stanze
