#include "world/story/glulx/heap.hpp"

#include <utility>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/glulx/header.hpp"

namespace stanze::story::glulx {

Word Heap::allocate(Memory& memory, Word size) {
    const Word start = blocks_.empty() ? memory.size() : start_;
    Word gap = start;
    for (const auto& [address, taken] : blocks_) {
        if (address - gap >= size) {
            break;
        }
        gap = address + taken;
    }
    const std::uint64_t end = std::uint64_t{gap} + size;
    if (size == 0 || end > limits::story_memory_bytes || count() >= limits::story_heap_blocks) {
        return 0;
    }
    if (end > memory.size()) {
        memory.resize(static_cast<Word>((end + page_bytes - 1) / page_bytes * page_bytes));
    }
    start_ = start;
    blocks_.emplace(gap, size);
    return gap;
}

void Heap::free(Memory& memory, Word address) {
    if (blocks_.erase(address) == 0) {
        throw Fault("freed memory that it had not allocated");
    }
    if (blocks_.empty()) {
        memory.resize(std::exchange(start_, 0));
    }
}

std::string Heap::chunk() const {
    std::string bytes;
    append_number<4>(bytes, start_);
    append_number<4>(bytes, static_cast<Word>(count()));
    for (const auto& [address, size] : blocks_) {
        append_number<4>(bytes, address);
        append_number<4>(bytes, size);
    }
    return bytes;
}

Heap Heap::from_chunk(std::string_view chunk, Word lowest, Word highest) {
    ByteReader reader(chunk);
    Heap heap;
    const Word start = reader.number<4>();
    for (Word left = reader.number<4>(); left > 0; --left) {
        const Word address = reader.number<4>();
        heap.blocks_[address] = reader.number<4>();
        heap.start_ = start;
    }
    std::uint64_t end = start;
    for (const auto& [address, size] : heap.blocks_) {
        if (start < lowest || start % page_bytes != 0 || address < end ||
            std::uint64_t{address} + size > highest || heap.count() > limits::story_heap_blocks) {
            throw Fault("has a save with a damaged heap");
        }
        end = address + size;
    }
    return heap;
}

}  // namespace stanze::story::glulx
