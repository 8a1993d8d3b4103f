#include "world/story/zcode/stack.hpp"

#include <algorithm>
#include <bit>

#include "world/story/base/fault.hpp"

namespace stanze::story::zcode {
namespace {

// Quetzal can count so many in one frame, which is far more than the Standard promises.
constexpr Word most_values = 0xFFFF;
constexpr std::size_t most_frames = 0x4000;

// In Quetzal this bit shares a byte with the number of locals.
constexpr Word discards_result = 0x10;

}  // namespace

std::span<Value> Stack::enter(Frame frame) {
    if (frames_.size() >= most_frames) {
        refuse("overflowed its stack");
    }
    make_room(frame.local_count);
    frame.base = base_ = size_;
    floor_ = size_ += frame.local_count;
    frames_.push_back(frame);
    return {values_.data() + base_, frame.local_count};
}

Frame Stack::leave() {
    if (depth() == 0) {
        refuse("returned when no routine had been called");
    }
    const Frame left = frame();
    frames_.pop_back();
    size_ = left.base;
    follow_frame();
    return left;
}

bool Stack::is_in_interrupt() const {
    return std::ranges::count(frames_, Frame::Purpose::interrupt, &Frame::purpose) > 0;
}

void Stack::unwind_to(std::size_t depth) {
    if (depth > this->depth()) {
        refuse("threw to a routine that has returned");
    }
    while (this->depth() > depth) {
        leave();
    }
}

void Stack::clear() {
    frames_.assign(1, {});
    size_ = base_ = floor_ = 0;
}

std::string Stack::to_quetzal() const {
    std::string chunk;
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        const Frame& frame = frames_[index];
        const Word end = index < depth() ? frames_[index + 1].base : size_;
        const bool discards = frame.purpose == Frame::Purpose::discard;
        append_number<3>(chunk, frame.return_address);
        append_number<1>(chunk, frame.local_count | (discards ? discards_result : 0));
        append_number<1>(chunk, frame.result);
        append_number<1>(chunk, (1U << frame.argument_count) - 1);  // A bit for each.
        append_number<2>(chunk, end - frame.base - frame.local_count);
        for (Word at = frame.base; at < end; ++at) {
            append_number<2>(chunk, values_[at]);
        }
    }
    return chunk;
}

Stack Stack::from_quetzal(std::string_view chunk) {
    Stack stack;
    stack.frames_.clear();
    ByteReader reader(chunk);
    do {
        Frame frame{.return_address = reader.number<3>()};
        const Word flags = reader.number<1>();
        frame.purpose =
            (flags & discards_result) != 0 ? Frame::Purpose::discard : Frame::Purpose::store;
        frame.local_count = static_cast<std::uint8_t>(flags & most_locals);
        frame.result = static_cast<std::uint8_t>(reader.number<1>());
        frame.argument_count = static_cast<std::uint8_t>(std::countr_one(reader.number<1>()));
        const Word pushed = reader.number<2>();
        for (Value& local : stack.enter(frame)) {
            local = static_cast<Value>(reader.number<2>());
        }
        for (Word index = 0; index < pushed; ++index) {
            stack.push(static_cast<Value>(reader.number<2>()));
        }
    } while (!reader.empty());
    return stack;
}

void Stack::refuse(const char* what) {
    throw Fault(what);
}

void Stack::grow(Word size) {
    if (size > most_values) {
        refuse("overflowed its stack");
    }
    values_.resize(std::min(2 * size, most_values));
}

void Stack::follow_frame() {
    base_ = frame().base;
    floor_ = base_ + frame().local_count;
}

void transfer(Serializer& serializer, Frame& frame) {
    serializer(frame.return_address, frame.purpose, frame.result, frame.argument_count,
               frame.local_count, frame.base);
}

void transfer(Serializer& serializer, Stack& stack) {
    stack.values_.resize(stack.size_);
    serializer(stack.frames_, stack.values_);
    stack.size_ = static_cast<Word>(stack.values_.size());

    std::uint64_t floor = 0;
    bool is_in_order = !stack.frames_.empty();
    for (const Frame& frame : stack.frames_) {
        is_in_order = is_in_order && frame.base >= floor;
        floor = std::uint64_t{frame.base} + frame.local_count;
    }
    if (!is_in_order || floor > stack.size_) {
        stack.clear();
        Stack::refuse("has a damaged record in the data folder");
    }
    stack.follow_frame();
}

}  // namespace stanze::story::zcode
