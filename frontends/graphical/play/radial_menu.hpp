#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/widgets/ui_context.hpp"

namespace stanze::graphical {

// Shows the verbs that apply to one thing, in a circle around it.
struct RadialMenu {
    struct Verb {
        std::string icon;
        std::string label;
        Callback act;
    };

    std::string title;
    Vec middle;
    std::vector<Verb> verbs;  // They go clockwise from the top.

    // Each choice, and a click elsewhere, first calls `close`.
    void draw(UiContext& ui, const Callback& close) const;
};

}  // namespace stanze::graphical
