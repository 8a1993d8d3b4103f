#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

// The verbs that apply to one thing, in a circle around it.
struct Ring {
    struct Verb {
        std::string icon;
        std::string label;
        Deed act;
    };

    std::string title;
    Vec middle;
    std::vector<Verb> verbs;  // Clockwise from the top.

    // Each choice, and a click elsewhere, first does that deed.
    void draw(Studio& studio, const Deed& close) const;
};

}  // namespace stanze::graphical
