#pragma once

#include "world/words/stock_text.hpp"

namespace stanze::world {

// These tell of timers, questions and cut-scenes.
// clang-format off
inline constexpr StockText stock_texts_of_rules[] = {
    {"how_to_skip", R"((Type "skip" to skip this scene.))"},
};
// clang-format on

}  // namespace stanze::world
