#include "frontends/graphical/story/status_bar.hpp"

#include <algorithm>

#include "agents/client/status_line.hpp"
#include "frontends/graphical/story/prose.hpp"
#include "schema/text/text.hpp"

namespace stanze::graphical {

double draw_status(UiContext& ui, const std::vector<std::string>& status, const Box& pane) {
    constexpr Vec padding{12, 7};
    const double width = pane.width - (2 * padding.x);
    const TextStyle type{.size = metrics_for(ui, width).fixed_size, .fixed = true};
    const Vec cell = ui.typesetter.set("0", type).size;
    auto rows =
        agents::fitted_status(status, static_cast<std::size_t>(width / std::max(cell.x, 1.0)));
    rows.resize(
        std::min(rows.size(), static_cast<std::size_t>(pane.height / 2 / std::max(cell.y, 1.0))));
    if (rows.empty()) {
        return 0;
    }
    const double height = (cell.y * static_cast<double>(rows.size())) + (2 * padding.y);
    ui.canvas.fill({pane.x, pane.y, pane.width, height}, palette::indigo);
    Vec corner = pane.corner() + padding;
    for (const std::u32string& row : rows) {
        ui.write(text::encode(row), type, corner, palette::lamp);
        corner.y += cell.y;
    }
    return height;
}

}  // namespace stanze::graphical
