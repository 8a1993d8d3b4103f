#pragma once

#include <array>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "world/story/glulx/op.hpp"

namespace stanze::story::glulx {

// This decodes the story's instructions and functions as they are first reached, and keeps those in
// ROM. Those in RAM may change, and differ between players, so they are decoded each time.
class Code {
public:
    using Natives = std::map<Word, std::uint8_t>;  // The keys are the addresses that they replace.

    explicit Code(const Memory& memory);

    // The op that follows one in an array is that of the next instruction, if that can be reached.
    const Op* at(Word address) {
        const Op* op = recent_[address % recent_.size()];
        return op->address == address ? op : find(address);
    }

    // Does the same, and remembers the answer in `link` if it will hold.
    const Op* follow(const Op*& link, Word address);

    // A function in RAM lasts until the next call.
    const Function& function(Word address);
    bool will_last(const Function& function) const { return &function != &passing_function_; }

    const Natives& natives() const { return natives_; }
    void set_natives(Natives natives);

    // Bounds the memory that a story can fill. No op may be in use.
    void forget_if_large();

    // Returns how much has been decoded since it was last asked.
    std::int64_t take_effort() { return std::exchange(effort_, 0); }

private:
    struct Passing {
        Instruction instruction;
        std::array<Op, 2> ops;
    };

    const Op* find(Word address);
    const Op* decode_run(Word address, const Instruction& first);
    void forget();

    const Memory& memory_;
    Op nowhere_;
    std::array<const Op*, std::size_t{1} << 14U> recent_{};
    std::array<const Function*, std::size_t{1} << 12U> recent_functions_{};
    std::unordered_map<Word, const Op*> ops_;
    std::deque<std::vector<Op>> runs_;
    std::deque<Instruction> instructions_;
    std::unordered_map<Word, Function> functions_;
    Natives natives_;
    std::int64_t effort_ = 0;

    // Two take turns, since an op still runs while the next one is decoded.
    std::array<Passing, 2> passing_;
    std::size_t last_passing_ = 0;
    Function passing_function_;
};

}  // namespace stanze::story::glulx
