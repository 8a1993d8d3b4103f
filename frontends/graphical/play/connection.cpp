#include "frontends/graphical/play/connection.hpp"

#include <fmt/core.h>

namespace stanze::graphical {

void draw_connection(Studio& studio, const Connection& connection, const Box& over) {
    if (!connection.trouble.empty()) {
        studio.tag(connection.trouble, 26, over.middle(), palette::lamp);
    } else if (const auto share = connection.download) {
        const Box label = studio.tag(fmt::format("Fetching art and sound: {:.0f}%", *share * 100),
                                     14, {over.right() - 110, over.y + 22}, palette::silver);
        studio.canvas.fill({label.x + 6, label.bottom(), (label.width - 12) * *share, 3},
                           palette::lamp);
    }
}

}  // namespace stanze::graphical
