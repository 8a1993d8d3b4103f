#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/story/base/memory.hpp"

namespace stanze::story::glulx {

struct Op;

// This is a function's decoded header, with all that it takes to call it.
struct Function {
    // A frame whose locals are all of one run opens with three words: two lengths, and that run.
    static constexpr std::size_t usual_header_words = 3;

    Word address = 0;
    Word start = 0;  // Its first instruction is here.
    Word local_words = 0;
    bool takes_stack_arguments = false;
    bool is_usual = false;    // It has the usual header, and each argument fills a whole local.
    std::uint8_t native = 0;  // If not 0, this accelerated function stands in for it.
    mutable const Op* entry = nullptr;
    std::vector<Word> header;  // Its frame opens with these words.

    // The locals must be zero so far. Some may be narrower than a word.
    void place_arguments(std::span<const Word> arguments, std::span<Word> locals) const;
};

bool is_function(const Memory& memory, Word address);
Function read_function(const Memory& memory, Word address);

}  // namespace stanze::story::glulx
