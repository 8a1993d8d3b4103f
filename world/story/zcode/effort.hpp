#pragma once

#include <cstddef>
#include <cstdint>

namespace stanze::story::zcode {

// The processor stops when this count reaches a run's budget. Long instructions add more than 1.
class Effort {
public:
    void add(std::size_t instructions) { spent_ += static_cast<std::int64_t>(instructions); }

    void add_bytes(std::size_t bytes) { add(bytes / bytes_in_an_instruction); }

    std::int64_t spent() const { return spent_; }

private:
    static constexpr std::size_t bytes_in_an_instruction = 16;

    std::int64_t spent_ = 0;
};

}  // namespace stanze::story::zcode
