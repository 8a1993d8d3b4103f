#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "world/story/glulx/core/function.hpp"
#include "world/story/glulx/core/instruction.hpp"

namespace stanze::story::glulx {

class Processor;

// An op is an instruction that is decoded once for all players. Its handler is made for its kinds
// of operand, and ends by calling the next one's, so the registers pass from one to the other.
struct Op {
    using Handler = void (*)(Processor&, const Op*, Word* top, Word* locals, Word* floor,
                             std::int64_t fuel);

    static constexpr std::size_t most_operands = 5;

    Handler run = nullptr;

    // Which of these it has is the handler's business.
    union {
        mutable const Op* target = nullptr;  // A branch has it, once it has been taken.
        mutable const Function* callee;      // A call has the one that it called last.
        const Instruction* instruction;      // An op with no handler of its own has it.
    };

    Word address = 0;
    std::array<Word, most_operands> values{};  // A local has its index, a branch its address.
    std::array<Storage, most_operands> places{};
};

// Returns nothing for the rarer instructions, which `general_op` takes.
std::optional<Op> special_op(const Instruction& decoded, Word address);
Op general_op(const Instruction& instruction, Word address);

// This op stands for the instruction at the address, which is decoded elsewhere.
Op link_op(Word address);

}  // namespace stanze::story::glulx
