#pragma once

#include <algorithm>
#include <cstring>
#include <span>

#include "world/story/glulx/core/function.hpp"
#include "world/story/glulx/core/instruction.hpp"

namespace stanze::story::glulx {

// A stub says where to go on after a call: in code, with a result to store, or amid printing.
struct Stub {
    enum class Kind : Word {
        discard,  // It and the next three are the values of `Storage`.
        compressed_string = 0x10,
        after_printing,
        number,
        latin1_string,
        unicode_string,
    };

    static constexpr std::ptrdiff_t words = 4;

    Kind kind{};
    Word detail = 0;  // It is the destination's address, a string's bit, or a number's digit.
    Word pc = 0;      // It is an address in code or in a string, or the number.

    static Stub to(Operand destination, Word pc) {
        return {static_cast<Kind>(destination.place), destination.value, pc};
    }
    static bool is_in_code(Word kind) { return kind <= static_cast<Word>(Storage::stack); }
    bool is_in_code() const { return is_in_code(static_cast<Word>(kind)); }
    Operand destination() const { return {static_cast<Storage>(kind), detail}; }
};

[[noreturn, gnu::noinline]] inline void refuse_stack(const char* what) {
    throw Fault(what);
}

// These are the stack's registers, over words that are laid out as the specification and saves have
// them. They are a few pointers, so that a copy can live in the CPU's registers. A story can forge
// any word on the stack, so whatever is read from there is checked.
struct Stack {
    // So many words must follow `end`, since locals are cleared a block at a time.
    static constexpr std::size_t spare_words = 8;

    Word* base = nullptr;
    Word* end = nullptr;
    Word* frame = nullptr;
    Word* locals = nullptr;
    Word* floor = nullptr;  // The locals end here, and the frame's values begin.
    Word* top = nullptr;

    Word count() const { return static_cast<Word>(top - floor); }
    Word offset_of(const Word* word) const { return static_cast<Word>(4 * (word - base)); }

    void need_room(std::size_t words) const {
        if (words > static_cast<std::size_t>(end - top)) [[unlikely]] {
            refuse_stack("ran out of stack");
        }
    }

    void push(Word value) {
        if (top == end) [[unlikely]] {
            refuse_stack("ran out of stack");
        }
        *top++ = value;
    }

    Word pop() {
        if (top == floor) [[unlikely]] {
            refuse_stack("took a value from an empty stack");
        }
        return *--top;
    }

    // Returns the topmost values, which stay where they are.
    std::span<Word> peek(Word wanted) const {
        if (wanted > count()) [[unlikely]] {
            refuse_stack("took a value from an empty stack");
        }
        return {top - wanted, top};
    }

    Word& local(Word index) const {
        if (index >= static_cast<std::size_t>(floor - locals)) [[unlikely]] {
            refuse_stack("used a local that its function lacks");
        }
        return locals[index];
    }

    void push_stub(Stub stub) {
        need_room(Stub::words);
        top[0] = static_cast<Word>(stub.kind);
        top[1] = stub.detail;
        top[2] = stub.pc;
        top[3] = offset_of(frame);
        top += Stub::words;
    }

    // It also goes back to the frame that the stub was pushed in.
    Stub pop_stub() {
        if (top - base < Stub::words) [[unlikely]] {
            refuse_stack("damaged its stack");
        }
        top -= Stub::words;
        return_to(top[3]);
        return {static_cast<Stub::Kind>(top[0]), top[1], top[2]};
    }

    void return_to(Word frame_offset) {
        const std::ptrdiff_t start = frame_offset / 4;
        if (start + 2 > top - base || base[start + 1] > base[start] ||
            start + (base[start] / 4) > top - base) [[unlikely]] {
            refuse_stack("damaged its stack");
        }
        frame = base + start;
        locals = frame + (frame[1] / 4);
        floor = frame + (frame[0] / 4);
    }

    // The new frame has its locals cleared, and no arguments yet.
    void open_frame(const Function& function, std::size_t header_words) {
        need_room(header_words + function.local_words);
        frame = top;
        locals = frame + header_words;
        top = floor = locals + function.local_words;
        std::memcpy(frame, function.header.data(), header_words * sizeof(Word));
        Word* block = locals;
        do {
            std::fill_n(block, spare_words, 0);
            block += spare_words;
        } while (block < floor);
    }
};

}  // namespace stanze::story::glulx
