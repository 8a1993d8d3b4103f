#pragma once

#include <array>
#include <span>

#include "world/story/glulx/opcode.hpp"
#include "world/story/machine/bytes.hpp"

namespace stanze::story::glulx {

// An instruction on floats or doubles comes to values to store in order, or to a decision.
struct Reckoning {
    std::array<Word, 2> values{};
    std::size_t count = 0;
    bool branches = false;
};

// The specification numbers these opcodes after all others.
constexpr bool is_on_floats(Opcode opcode) {
    return opcode >= Opcode::numtof;
}

Reckoning reckon(Opcode opcode, std::span<const Word, 8> loads);

}  // namespace stanze::story::glulx
