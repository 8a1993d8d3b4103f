#pragma once

#include <optional>
#include <string>
#include <vector>

#include "schema/language/language.hpp"

namespace stanze::server {

// Holds what a client has said of its player's language. Both parts may be empty.
struct LanguageWish {
    std::string choice;                // It is a language's code or name, or "auto".
    std::vector<std::string> locales;  // The first of these that the world has is taken.

    std::optional<Language> chosen() const;
    bool drops_choice() const;  // It is "auto".
    // Returns the codes of those locales that have a pack, as a profile holds them.
    std::string known_locales() const;
};

}  // namespace stanze::server
