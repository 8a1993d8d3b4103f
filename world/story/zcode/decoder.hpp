#pragma once

#include <array>
#include <cstdint>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/header.hpp"
#include "world/story/zcode/opcodes.hpp"

namespace stanze::story::zcode {

// Operands that an instruction leaves out are 0.
using Operands = std::array<Value, 8>;

struct Instruction {
    Word address = 0;
    Word next = 0;  // The text of `print` and `print_ret` starts here.
    Operands operands{};
    Operation operation = Operation::illegal;
    std::uint8_t count = 0;
    std::uint8_t variables = 0;  // It has a bit for each operand that is a variable's number.

    // Its ending says where it stores, and when and how far it branches.
    std::uint8_t ending_bytes = 0;
    std::uint8_t result = 0;
    bool branches_if = false;
    std::int16_t offset = 0;

    bool has_variable_at(std::size_t index) const { return (variables & (1U << index)) != 0; }
};

// The decoder takes instructions apart (§4), and caches those outside dynamic memory. All
// players share the cache.
class Decoder {
public:
    Decoder(const Memory& memory, const Header& header);

    // It is valid until the next call.
    const Instruction& at(Word address) {
        const Instruction& known = cache_[address % cache_size];
        if (known.address == address) [[likely]] {
            return known;
        }
        return decode(address);
    }

    // A saved game goes on from the ending of the instruction that saved it.
    Instruction ending_of_save(Word address) const;

private:
    static constexpr Word cache_size = 0x4000;

    const Instruction& decode(Word address);

    const Memory& memory_;
    Word version_;
    Word dynamic_bytes_;
    std::array<Opcode, opcode_count> opcodes_;
    std::array<Instruction, cache_size> cache_;
    Instruction changeable_;  // It is the last one from dynamic memory.
};

}  // namespace stanze::story::zcode
