#pragma once

#include <array>
#include <cstdint>

#include "world/story/glulx/opcode.hpp"
#include "world/story/machine/memory.hpp"

namespace stanze::story::glulx {

// Where an operand is. They are numbered as in a call stub. To store in a constant is
// to throw the value away.
enum class Place : std::uint8_t { constant, memory, local, stack };

struct Operand {
    Place place = Place::constant;
    Word value = 0;  // The constant, the address, or the local's offset in bytes.
};

struct Instruction {
    Opcode opcode = Opcode::nop;
    std::uint8_t loads = 0;
    std::array<Operand, 8> operands;  // The loads, and then the stores.
    Word next = 0;                    // The address that follows it.
};

Instruction decode(const Memory& memory, Word address);

constexpr Word sign_extended(Word value, Word bits) {
    return static_cast<Word>(static_cast<std::int32_t>(value << (32 - bits)) >> (32 - bits));
}

// An offset of 0 or 1 means to return that value instead.
constexpr bool is_return(Word offset) {
    return offset <= 1;
}

constexpr Word branch_target(Word next, Word offset) {
    return next + offset - 2;
}

}  // namespace stanze::story::glulx
