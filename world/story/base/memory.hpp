#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "world/story/base/serializer.hpp"

namespace stanze::story {

// This is a story's address space. Every access is checked, and a wrong one is a Fault.
class Memory {
public:
    // The image must outlive it. It is followed by zeros up to `size`. Only the addresses from
    // `first_writable` on can be written, but for the last `read_only_tail` bytes.
    Memory(std::string_view image, Word size, Word first_writable, Word read_only_tail = 0);

    Word size() const { return static_cast<Word>(bytes_.size()); }
    Word first_writable() const { return first_writable_; }

    template <std::size_t Size>
    Word read(Word address) const {
        if (address + Size > bytes_.size()) [[unlikely]] {
            refuse_reading(address);
        }
        return load_number<Size>(bytes_.data() + address);
    }

    template <std::size_t Size>
    void write(Word address, Word value) {
        if ((address - first_writable_) + Size > writable_size_) [[unlikely]] {
            refuse_writing(address);
        }
        store_number<Size>(bytes_.data() + address, value);
    }

    std::string_view view(Word address, std::uint64_t count) const;
    std::span<char> edit(Word address, std::uint64_t count);
    void put(Word address, std::string_view bytes);  // They may be of this memory.
    void clear(Word address, std::uint64_t count);

    // These return the writable part as it is now, and as much of it as the story file holds.
    std::string_view writable() const { return view(first_writable_, writable_size_); }
    std::string_view original() const;

    // New bytes are zero. The memory must have no read-only tail.
    void resize(Word size);

    // Goes back to what the story file holds.
    void reset();

    // Only the difference from the story file is stored.
    friend void transfer(Serializer& serializer, Memory& memory);

private:
    [[noreturn]] static void refuse_reading(Word address);
    [[noreturn]] static void refuse_writing(Word address);

    void write_difference(Serializer& serializer) const;
    void read_difference(Serializer& serializer);

    std::string bytes_;
    std::string_view image_;
    Word first_size_;
    Word first_writable_;
    Word writable_size_;
};

}  // namespace stanze::story
