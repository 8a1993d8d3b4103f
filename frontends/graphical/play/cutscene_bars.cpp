#include "frontends/graphical/play/cutscene_bars.hpp"

#include <algorithm>
#include <utility>

namespace stanze::graphical {

bool CutsceneBars::advance(bool is_wanted, double seconds) {
    constexpr double sliding_seconds = 0.3;
    const double before = share_;
    share_ = std::clamp(share_ + ((is_wanted ? seconds : -seconds) / sliding_seconds), 0.0, 1.0);
    return share_ != before;
}

void CutsceneBars::draw(UiContext& ui) const {
    if (const double shown = height * share_; shown > 0) {
        ui.canvas.fill({0, 0, scene_area.width, shown}, palette::black);
        ui.canvas.fill({0, scene_area.bottom() - shown, scene_area.width, shown}, palette::black);
    }
}

void CutsceneBars::draw_skip(UiContext& ui, const CutsceneView& cutscene, const Callback& skip) {
    if (cutscene.skipping) {
        ui.tag(ui.say("window.waiting_to_skip"_msg), 17,
               {scene_area.right() - (skip_width / 2), height / 2}, palette::lamp);
    } else if (cutscene.skip) {
        ui.button(ui.say("window.skip"_msg),
                  {"skip", {scene_area.right() - 126, 6, 120, 32}, skip});
    }
}

}  // namespace stanze::graphical
