#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace stanze::server {

// Gives each value of an enumeration a text, and finds the value by it. The texts are listed in the
// order of the enumeration, whose numbers are stored and therefore never change.
template <class Enum, std::size_t Count>
struct EnumNames {
    std::array<std::string_view, Count> texts;

    std::string of(Enum value) const {
        return std::string(texts.at(static_cast<std::size_t>(value)));
    }
    std::optional<Enum> find(std::string_view text) const {
        const auto found = std::ranges::find(texts, text);
        return found == texts.end() ? std::nullopt
                                    : std::optional(static_cast<Enum>(found - texts.begin()));
    }
};

}  // namespace stanze::server
