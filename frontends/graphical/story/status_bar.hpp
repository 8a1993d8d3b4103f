#pragma once

#include <string>
#include <vector>

#include "frontends/graphical/widgets/studio.hpp"

namespace stanze::graphical {

// At the top of the pane, of which it takes half at most. Returns its height.
double draw_status(Studio& studio, const std::vector<std::string>& status, const Box& pane);

}  // namespace stanze::graphical
