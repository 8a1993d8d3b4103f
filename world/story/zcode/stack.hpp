#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/story/base/serializer.hpp"
#include "world/story/zcode/value.hpp"

namespace stanze::story::zcode {

// A frame stands for a routine that has been called and has yet to return.
struct Frame {
    // The purpose decides what becomes of the result. An interrupt's says whether to stop reading.
    enum class Purpose : std::uint8_t { store, discard, interrupt };

    Word return_address = 0;
    Purpose purpose = Purpose::store;
    std::uint8_t result = 0;  // The result is stored in this variable.
    std::uint8_t argument_count = 0;
    std::uint8_t local_count = 0;
    Word base = 0;  // Its locals start here. What it pushes comes after them.
};

// The stack holds the routines in progress, each with its locals and the values that it has pushed
// (§6.3). At the bottom is a frame for the story's first instructions, which no one has called.
class Stack {
public:
    static constexpr Word most_locals = 15;

    void push(Value value) {
        make_room(1);
        values_[size_++] = value;
    }

    Value& top() {
        if (size_ == floor_) [[unlikely]] {
            refuse("took from an empty stack");
        }
        return values_[size_ - 1];
    }

    Value pop() {
        const Value value = top();
        --size_;
        return value;
    }

    Value& local(Word index) {
        if (base_ + index >= floor_) [[unlikely]] {
            refuse("used a local variable that its routine lacks");
        }
        return values_[base_ + index];
    }

    // Returns the new routine's locals, for the caller to fill.
    std::span<Value> enter(Frame frame);
    Frame leave();

    const Frame& frame() const { return frames_.back(); }
    bool is_in_interrupt() const;
    std::size_t bytes() const { return (size_ * sizeof(Value)) + (depth() * sizeof(Frame)); }

    // `catch` and `throw` use depths. Saves hold them, so they count as in other interpreters.
    std::size_t depth() const { return frames_.size() - 1; }
    void unwind_to(std::size_t depth);

    void clear();

    // These write and read Quetzal's "Stks" chunk. One that makes no sense is a Fault.
    std::string to_quetzal() const;
    static Stack from_quetzal(std::string_view chunk);

    friend void transfer(Serializer& serializer, Stack& stack);

private:
    [[noreturn]] static void refuse(const char* what);

    void make_room(Word count) {
        if (size_ + count > values_.size()) [[unlikely]] {
            grow(size_ + count);
        }
    }

    void grow(Word size);
    void follow_frame();

    std::vector<Frame> frames_{1};
    std::vector<Value> values_;  // The first `size_` are in use.
    Word size_ = 0;

    // The last frame's locals start and end here.
    Word base_ = 0;
    Word floor_ = 0;
};

}  // namespace stanze::story::zcode
