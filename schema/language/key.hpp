#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace stanze {

// A Key names a message in the packs. Write it as "party.full"_msg: that is how the test of the
// packs finds each key that the code uses. The name must outlive it.
class Key {
public:
    constexpr Key() = default;
    constexpr explicit Key(std::string_view name) : name_(name) {
        for (const char byte : name) {
            hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * fnv_prime;
        }
    }

    constexpr std::string_view name() const { return name_; }
    constexpr std::uint64_t hash() const { return hash_; }

    constexpr bool operator==(const Key& other) const { return hash_ == other.hash_; }

private:
    static constexpr std::uint64_t fnv_basis = 0xcbf29ce484222325;
    static constexpr std::uint64_t fnv_prime = 0x100000001b3;

    std::string_view name_;
    std::uint64_t hash_ = fnv_basis;
};

consteval Key operator""_msg(const char* name, std::size_t size) {
    return Key({name, size});
}

}  // namespace stanze
