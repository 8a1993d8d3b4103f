#include "world/story/glulx/search.hpp"

#include <array>
#include <string_view>

namespace stanze::story::glulx {
namespace {

constexpr Word key_is_indirect = 1;
constexpr Word zero_key_ends = 2;
constexpr Word returns_index = 4;

// Keys are compared as bytes, which orders them as numbers too.
class Keys {
public:
    Keys(const Memory& memory, const Search& search, Meter& meter)
        : memory_(memory), search_(search), meter_(meter) {
        if ((search.options & key_is_indirect) != 0) {
            wanted_ = memory.view(search.key, search.key_size);
        } else if (search.key_size == 1 || search.key_size == 2 || search.key_size == 4) {
            store_number<4>(direct_.data(), search.key);
            wanted_ = {direct_.end() - search.key_size, direct_.end()};
        } else {
            throw Fault("searched for a key of an impossible size");
        }
    }

    int compare_with(Word record) {
        meter_.spend(1 + (search_.key_size / 4));
        const std::string_view key = key_of(record);
        // Most keys are a few bytes long, for which a loop beats a call.
        for (std::size_t at = 0; at < key.size(); ++at) {
            if (key[at] != wanted_[at]) {
                return static_cast<unsigned char>(wanted_[at]) -
                       static_cast<unsigned char>(key[at]);
            }
        }
        return 0;
    }

    bool ends_at(Word record) const {
        return (search_.options & zero_key_ends) != 0 &&
               key_of(record).find_first_not_of('\0') == std::string_view::npos;
    }

private:
    std::string_view key_of(Word record) const {
        return memory_.view(record + search_.key_offset, search_.key_size);
    }

    const Memory& memory_;
    const Search& search_;
    Meter& meter_;
    std::array<char, 4> direct_{};
    std::string_view wanted_;
};

Word record_at(const Search& search, Word index) {
    return search.start + (index * search.stride);
}

Word found(const Search& search, Word index) {
    return (search.options & returns_index) != 0 ? index : record_at(search, index);
}

Word not_found(const Search& search) {
    return (search.options & returns_index) != 0 ? 0xFFFFFFFF : 0;
}

}  // namespace

Word linear_search(const Memory& memory, const Search& search, Meter& meter) {
    Keys keys(memory, search, meter);
    for (Word index = 0; index < search.count; ++index) {
        if (keys.compare_with(record_at(search, index)) == 0) {
            return found(search, index);
        }
        if (keys.ends_at(record_at(search, index))) {
            break;
        }
    }
    return not_found(search);
}

Word binary_search(const Memory& memory, const Search& search, Meter& meter) {
    Keys keys(memory, search, meter);
    for (Word low = 0, high = search.count; low < high;) {
        const Word middle = low + ((high - low) / 2);
        const int order = keys.compare_with(record_at(search, middle));
        if (order == 0) {
            return found(search, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return not_found(search);
}

Word linked_search(const Memory& memory, const Search& search, Meter& meter) {
    Keys keys(memory, search, meter);
    for (Word record = search.start; record != 0; record = memory.read<4>(record + search.stride)) {
        if (keys.compare_with(record) == 0) {
            return record;
        }
        if (keys.ends_at(record)) {
            break;
        }
    }
    return 0;
}

}  // namespace stanze::story::glulx
