#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace stanze {

class Pack;

// A Language is one of those that have a pack in languages/. By default it is English.
class Language {
public:
    constexpr Language() = default;

    // English comes first, and the others in the order of their codes.
    static std::span<const Language> all();
    // Takes a code, a tag or a locale, such as "es", "es-MX" or "es_ES.UTF-8".
    static std::optional<Language> of_locale(std::string_view locale);
    // Also takes what a person may type, such as "español" or "Spanish".
    static std::optional<Language> called(std::string_view name);

    const std::string& code() const;
    const std::string& name() const;  // It is what its speakers call it.
    const Pack& pack() const;         // It is read at the first call.
    constexpr std::size_t index() const { return index_; }

    auto operator<=>(const Language&) const = default;

private:
    std::uint16_t index_ = 0;
};

inline constexpr Language in_english;

}  // namespace stanze
