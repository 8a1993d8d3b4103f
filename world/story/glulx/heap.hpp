#pragma once

#include <map>
#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"

namespace stanze::story::glulx {

// The heap tracks the blocks that a story has allocated, beyond the memory that it had before.
class Heap {
public:
    // The start is 0 while there is no block.
    Word start() const { return start_; }
    std::size_t count() const { return blocks_.size(); }

    // Returns 0 past a limit.
    Word allocate(Memory& memory, Word size);
    void free(Memory& memory, Word address);

    // These write and read a save's MAll chunk. Overlapping or misplaced blocks are a Fault.
    std::string chunk() const;
    static Heap from_chunk(std::string_view chunk, Word lowest, Word highest);

    friend void transfer(Serializer& serializer, Heap& heap) {
        serializer(heap.start_, heap.blocks_);
    }

private:
    Word start_ = 0;
    std::map<Word, Word> blocks_;  // It maps addresses to sizes.
};

}  // namespace stanze::story::glulx
