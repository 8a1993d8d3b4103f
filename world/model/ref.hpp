#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace stanze::world {

// A Ref is the index of a room, thing or character in one loaded world. It is never saved or sent.
enum class Ref : std::uint32_t {};

inline constexpr Ref none{std::numeric_limits<std::uint32_t>::max()};

// A Symbol is the index of a name from the world file, such as a flag's, in that world's symbols.
enum class Symbol : std::uint32_t { empty };

constexpr std::uint32_t index_of(auto position) {
    return static_cast<std::uint32_t>(position);
}

constexpr Ref ref_at(std::size_t index) {
    return static_cast<Ref>(index);
}

}  // namespace stanze::world
