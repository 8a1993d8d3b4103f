#pragma once

#include "world/words/stock_text.hpp"

namespace stanze::world {

// These tell of counted things and shops.
// clang-format off
inline constexpr StockText stock_texts_of_goods[] = {
    {"no_shop", "Nobody here buys or sells."},
};
// clang-format on

}  // namespace stanze::world
