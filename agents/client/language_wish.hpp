#pragma once

#include <string>
#include <vector>

#include "schema/language/language.hpp"

namespace stanze::agents {

// This is what a client tells the server of the language that its player would like.
struct LanguageWish {
    // The choice may be empty. The locales come from the environment, by the rules of gettext.
    static LanguageWish of_this_user(std::string choice);

    // Returns the language for a front-end's own words, until a server has named one.
    Language first_guess() const;

    std::string choice;
    std::vector<std::string> locales;
};

}  // namespace stanze::agents
