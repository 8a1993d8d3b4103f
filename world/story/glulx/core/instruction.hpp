#pragma once

#include <array>
#include <cstdint>

#include "world/story/base/memory.hpp"
#include "world/story/glulx/core/opcode.hpp"

namespace stanze::story::glulx {

// An operand is in one of these. Call stubs hold the numbers. To store in a constant discards.
enum class Storage : std::uint8_t { constant, memory, local, stack };

struct Operand {
    Storage place = Storage::constant;
    Word value = 0;  // It is the constant, the address, or the local's offset in bytes.
};

struct Instruction {
    Opcode opcode = Opcode::nop;
    std::uint8_t loads = 0;
    std::array<Operand, 8> operands;  // The loads come first, and then the stores.
    Word next = 0;                    // The next instruction is at this address.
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
