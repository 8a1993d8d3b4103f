#pragma once

#include <string>

#include "schema/boxed.hpp"
#include "schema/language/language.hpp"

namespace stanze {

// Stock art is chosen by a name as its author wrote it, so that all players see one picture. This
// stays in the server, so it never makes two views differ.
struct OriginalName {
    struct Written {
        std::string text;
        Language language;
    };

    Boxed<Written> written;  // Without it, the view's own name is the original, in English.

    bool operator==(const OriginalName& /*other*/) const { return true; }
};

}  // namespace stanze
