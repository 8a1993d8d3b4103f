#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <type_traits>

#include "world/story/base/bytes.hpp"

namespace stanze::story {

// A serializer turns state into compact bytes, or back. A type lists its fields once, for both
// directions, in a function `transfer`. What that writes is stored: see `Copy` before changing one.
class Serializer {
public:
    Serializer() { written_.reserve(usual_bytes); }
    explicit Serializer(std::string_view stored) : source_(stored) {}

    bool is_reading() const { return source_.has_value(); }
    bool is_at_end() const { return source_ && source_->empty(); }
    std::string written() const { return written_; }  // The copy has no spare capacity.

    // This is the format of the snapshot at hand. Format 2 added to Glk's windows and timer, and
    // format 3 added colours.
    Word format = 3;

    void operator()(auto&... fields) { (carry(fields), ...); }

    // Reading gives a view of the stored bytes.
    void carry(std::string_view& bytes);
    void carry(std::string& bytes);

    // A number takes seven bits a byte, the lowest first. Most take one byte.
    void carry(std::uint64_t& number) {
        if (!source_ && number < more_follows) {
            written_ += static_cast<char>(number);
        } else if (source_ && !source_->empty() &&
                   static_cast<unsigned char>(source_->rest().front()) < more_follows) {
            number = source_->number<1>();
        } else {
            carry_long(number);
        }
    }

    template <class Value>
    void carry(Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            auto number = static_cast<std::uint64_t>(value);
            carry(number);
            value = static_cast<Value>(number);
        } else if constexpr (std::ranges::contiguous_range<Value>) {
            value.resize(carry_count(value.size()));
            for (auto& item : value) {
                carry(item);
            }
        } else {
            transfer(*this, value);
        }
    }

    template <class Value>
    void carry(std::optional<Value>& value) {
        if (carry_count(value ? 1 : 0) == 0) {
            value.reset();
        } else {
            carry(value ? *value : value.emplace(Value{}));
        }
    }

    template <class Key, class Value>
    void carry(std::map<Key, Value>& items) {
        const std::size_t count = carry_count(items.size());
        if (!is_reading()) {
            for (auto& [key, value] : items) {
                Key copy = key;
                (*this)(copy, value);
            }
            return;
        }
        items.clear();
        for (std::size_t index = 0; index < count; ++index) {
            Key key{};
            carry(key);
            carry(items[key]);
        }
    }

private:
    static constexpr unsigned more_follows = 0x80;
    static constexpr std::size_t usual_bytes = 8000;

    void carry_long(std::uint64_t& number);
    std::size_t carry_count(std::uint64_t count);

    std::optional<ByteReader> source_;
    std::string written_;
};

std::string serialized(auto&... fields) {
    Serializer serializer;
    serializer(fields...);
    return serializer.written();
}

}  // namespace stanze::story
