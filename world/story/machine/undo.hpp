#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace stanze::story {

// This keeps the last few states that a player can go back to. Copies of it share their bytes.
struct Undo {
    using State = std::shared_ptr<const std::string>;

    std::map<std::uint64_t, State> states;  // Later states have higher numbers.

    void push(std::string state);

    // Returns null if there is none.
    State pop();
};

}  // namespace stanze::story
