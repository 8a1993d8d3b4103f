#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "world/story/glulx/function.hpp"
#include "world/story/glulx/instruction.hpp"

namespace stanze::story::glulx {

class Processor;

// An instruction, decoded once for all players. Its handler is made for the places of its
// operands, and ends by calling the next one's, so the registers pass from one to the other.
struct Op {
    using Handler = void (*)(Processor&, const Op*, Word* top, Word* locals, Word* floor,
                             std::int64_t fuel);

    static constexpr std::size_t most_operands = 5;

    Handler run = nullptr;

    // Which of these it has is the handler's business.
    union {
        mutable const Op* target = nullptr;  // Of a branch, once it has been taken.
        mutable const Function* callee;      // The last one.
        const Instruction* instruction;      // With no handler of its own.
    };

    Word address = 0;
    std::array<Word, most_operands> values{};  // A local's is its index; a branch's, an address.
    std::array<Place, most_operands> places{};
};

// None for the rarer instructions, which `general_op` takes.
std::optional<Op> special_op(const Instruction& decoded, Word address);
Op general_op(const Instruction& instruction, Word address);

// Stands for the instruction at the address, which is decoded elsewhere.
Op link_op(Word address);

}  // namespace stanze::story::glulx
