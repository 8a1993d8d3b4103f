#include "world/story/glulx/core/function.hpp"

#include <fmt/core.h>

#include "world/story/base/fault.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word with_stack_arguments = 0xC0;
constexpr Word with_local_arguments = 0xC1;
constexpr Word length_words = 2;
constexpr Word most_runs = 64;

// A run is so many locals of one size.
struct Run {
    Word size;
    Word count;

    explicit Run(Word pair) : size((pair >> 8U) & 0xFFU), count(pair & 0xFFU) {}
};

Word rounded_up(Word bytes, Word unit) {
    return (bytes + unit - 1) / unit * unit;
}

}  // namespace

// A narrow local lies within its word as it would in a save, with the first byte highest.
void Function::place_arguments(std::span<const Word> arguments, std::span<Word> locals) const {
    Word offset = 0;
    for (std::size_t index = 0; !arguments.empty(); ++index) {
        const Run run(header[length_words + (index / 2)] >> (index % 2 == 0 ? 16U : 0U));
        if (run.size == 0) {
            return;
        }
        offset = rounded_up(offset, run.size);
        for (Word left = run.count; left > 0 && !arguments.empty(); --left, offset += run.size) {
            locals[offset / 4] |=
                (arguments.front() << (32 - (8 * run.size))) >> (8 * (offset % 4));
            arguments = arguments.subspan(1);
        }
    }
}

bool is_function(const Memory& memory, Word address) {
    const Word type = address < memory.size() ? memory.read<1>(address) : 0;
    return type == with_stack_arguments || type == with_local_arguments;
}

Function read_function(const Memory& memory, Word address) {
    const auto refuse = [&] {
        throw Fault(fmt::format("called what is no function, at {:#x}", address));
    };
    if (!is_function(memory, address)) {
        refuse();
    }
    Function function{.address = address,
                      .start = address + 1,
                      .takes_stack_arguments = memory.read<1>(address) == with_stack_arguments,
                      .header = std::vector<Word>(length_words)};
    Word local_bytes = 0;
    bool has_narrow_locals = false;
    for (Word index = 0;; ++index) {
        const Word pair = memory.read<2>(function.start);
        function.start += 2;
        if (index % 2 == 0) {
            function.header.push_back(pair << 16U);
        } else {
            function.header.back() |= pair;
        }
        const Run run(pair);
        if (run.size == 0) {
            break;
        }
        if ((run.size != 1 && run.size != 2 && run.size != 4) || index == most_runs) {
            refuse();
        }
        local_bytes = rounded_up(local_bytes, run.size) + (run.size * run.count);
        has_narrow_locals = has_narrow_locals || run.size != 4;
    }
    function.local_words = rounded_up(local_bytes, 4) / 4;
    function.header[1] = static_cast<Word>(4 * function.header.size());
    function.header[0] = function.header[1] + (4 * function.local_words);
    function.is_usual = !function.takes_stack_arguments && !has_narrow_locals &&
                        function.header.size() == Function::usual_header_words;
    return function;
}

}  // namespace stanze::story::glulx
