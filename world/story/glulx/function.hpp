#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/story/machine/memory.hpp"

namespace stanze::story::glulx {

struct Op;

// What it takes to call a function.
struct Function {
    // The words that open a frame whose locals are all of one run: two lengths, and that run.
    static constexpr std::size_t usual_header_words = 3;

    Word address = 0;
    Word start = 0;  // Of its first instruction.
    Word local_words = 0;
    bool takes_stack_arguments = false;
    bool is_usual = false;    // Has the usual header, and each argument goes into a whole local.
    std::uint8_t native = 0;  // The accelerated function that stands in for it, if not 0.
    mutable const Op* entry = nullptr;
    std::vector<Word> header;  // Of its frame.

    // Into locals that are zero so far, of which some may be narrower than a word.
    void place_arguments(std::span<const Word> arguments, std::span<Word> locals) const;
};

bool is_function(const Memory& memory, Word address);
Function read_function(const Memory& memory, Word address);

}  // namespace stanze::story::glulx
