#include "world/story/base/memory.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"

namespace stanze::story {
namespace {

// Most of a memory never changes, so it is compared in blocks, and only then in grains.
constexpr std::size_t block_bytes = 512;
constexpr std::size_t grain_bytes = 8;

// The original counts as zeros past its end.
bool is_unchanged(std::string_view now, std::string_view original, std::size_t from,
                  std::size_t most) {
    static constexpr std::array<char, block_bytes> zeros{};
    const std::string_view part = now.substr(from, most);
    const std::string_view known = original.substr(std::min(from, original.size()), part.size());
    return part.starts_with(known) &&
           std::memcmp(part.data() + known.size(), zeros.data(), part.size() - known.size()) == 0;
}

// Finds the next grain that is changed or is not, as asked, or else returns `end`.
template <bool IsChanged>
std::size_t next_grain(std::string_view now, std::string_view original, std::size_t from,
                       std::size_t end) {
    const std::size_t shared = std::min(end, original.size());
    for (; from + grain_bytes <= shared; from += grain_bytes) {
        if ((std::memcmp(now.data() + from, original.data() + from, grain_bytes) != 0) ==
            IsChanged) {
            return from;
        }
    }
    while (from < end && is_unchanged(now, original, from, grain_bytes) == IsChanged) {
        from += grain_bytes;
    }
    return std::min(from, end);
}

std::size_t next_change(std::string_view now, std::string_view original, std::size_t from) {
    while (from < now.size()) {
        const std::size_t end = std::min((from / block_bytes + 1) * block_bytes, now.size());
        from = is_unchanged(now, original, from, end - from)
                   ? end
                   : next_grain<true>(now, original, from, end);
        if (from < end) {
            break;
        }
    }
    return from;
}

}  // namespace

Memory::Memory(std::string_view image, Word size, Word first_writable, Word read_only_tail)
    : bytes_(image),
      image_(image),
      first_size_(size),
      first_writable_(first_writable),
      writable_size_(size - first_writable - read_only_tail) {
    bytes_.resize(size);
}

void Memory::refuse_reading(Word address) {
    throw Fault(fmt::format("read outside its memory, at {:#x}", address));
}

void Memory::refuse_writing(Word address) {
    throw Fault(fmt::format("wrote where it may not, at {:#x}", address));
}

std::string_view Memory::view(Word address, std::uint64_t count) const {
    if (count == 0) {
        return "";
    }
    if (address + count > bytes_.size()) {
        refuse_reading(address);
    }
    return {bytes_.data() + address, count};
}

std::span<char> Memory::edit(Word address, std::uint64_t count) {
    if (count == 0) {
        return {bytes_.data(), 0};
    }
    if ((address - first_writable_) + count > writable_size_) {
        refuse_writing(address);
    }
    return {bytes_.data() + address, count};
}

void Memory::put(Word address, std::string_view bytes) {
    std::char_traits<char>::move(edit(address, bytes.size()).data(), bytes.begin(), bytes.size());
}

void Memory::clear(Word address, std::uint64_t count) {
    std::memset(edit(address, count).data(), 0, count);
}

std::string_view Memory::original() const {
    return image_.substr(first_writable_, writable_size_);
}

void Memory::resize(Word new_size) {
    if (new_size < first_size_ || new_size > limits::story_memory_bytes) {
        throw Fault(fmt::format("asked for a memory of {} bytes", new_size));
    }
    writable_size_ += new_size - size();
    bytes_.resize(new_size);
}

void Memory::reset() {
    resize(first_size_);
    put(first_writable_, original());
    clear(first_writable_ + static_cast<Word>(original().size()),
          writable_size_ - original().size());
}

// It writes the size, then runs of a distance and new bytes, and last a run of no bytes.
void Memory::write_difference(Serializer& serializer) const {
    const std::string_view now = writable();
    const std::string_view before = original();
    Word total = size();
    serializer(total);
    for (std::size_t end = 0;;) {
        const std::size_t start = next_change(now, before, end);
        std::size_t distance = start - end;
        end = next_grain<false>(now, before, start, now.size());
        std::string_view run = now.substr(start, end - start);
        serializer(distance, run);
        if (run.empty()) {
            return;
        }
    }
}

void Memory::read_difference(Serializer& serializer) {
    Word total = 0;
    serializer(total);
    reset();
    resize(total);
    for (Word address = first_writable_;;) {
        Word distance = 0;
        std::string_view run;
        serializer(distance, run);
        if (run.empty()) {
            return;
        }
        put(address + distance, run);
        address += distance + static_cast<Word>(run.size());
    }
}

void transfer(Serializer& serializer, Memory& memory) {
    if (serializer.is_reading()) {
        memory.read_difference(serializer);
    } else {
        memory.write_difference(serializer);
    }
}

}  // namespace stanze::story
