#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

namespace stanze::story {

// The states that a player can go back to, the oldest of which make way. Copies share their bytes.
struct Undo {
    using State = std::shared_ptr<const std::string>;

    std::map<std::uint64_t, State> states;  // By rising number.

    void push(std::string state);

    // Null if there is none.
    State pop();
};

}  // namespace stanze::story
