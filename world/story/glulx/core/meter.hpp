#pragma once

#include <cstdint>

#include "world/story/base/fault.hpp"

namespace stanze::story::glulx {

// This counts the work within one instruction, such as a search or a string, in plain ones. That
// work cannot be cut into slices, so it has a bound of its own that no real story comes near.
class Meter {
public:
    void spend(std::uint64_t effort) {
        spent_ += effort;
        if (spent_ > most_effort) [[unlikely]] {
            throw Fault("ran into an instruction that does not end");
        }
    }

    void spend_on_bytes(std::uint64_t count) { spend(count / 16); }

    std::int64_t spent() const { return static_cast<std::int64_t>(spent_); }

private:
    static constexpr std::uint64_t most_effort = 50'000'000;

    std::uint64_t spent_ = 0;
};

}  // namespace stanze::story::glulx
