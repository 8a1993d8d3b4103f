#pragma once

#include <array>
#include <span>

#include "world/story/base/bytes.hpp"
#include "world/story/glulx/core/opcode.hpp"

namespace stanze::story::glulx {

// An instruction on floats or doubles comes to values to store in order, or to a decision.
struct FloatResult {
    std::array<Word, 2> values{};
    std::size_t count = 0;
    bool branches = false;
};

// The specification numbers these opcodes after all others.
constexpr bool is_on_floats(Opcode opcode) {
    return opcode >= Opcode::numtof;
}

FloatResult compute_float(Opcode opcode, std::span<const Word, 8> loads);

}  // namespace stanze::story::glulx
