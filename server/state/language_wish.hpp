#pragma once

#include <string>
#include <vector>

namespace stanze::server {

// Holds what a client has said of its player's language. Both parts may be empty.
struct LanguageWish {
    std::string choice;                // It is a language's code or name, or "auto".
    std::vector<std::string> locales;  // The first of these that the world has is taken.
};

}  // namespace stanze::server
