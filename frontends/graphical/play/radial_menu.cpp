#include "frontends/graphical/play/radial_menu.hpp"

#include <algorithm>
#include <numbers>

namespace stanze::graphical {

void RadialMenu::draw(UiContext& ui, const Callback& close) const {
    constexpr double disc = 30;
    const auto count = static_cast<double>(verbs.size());
    const double radius = std::max(92.0, count * 17);
    const Vec centre =
        Box::around(middle, Vec{radius + 70, radius + 56} * 2).kept_within(scene_area).middle();
    ui.targets.cover(whole_window, close);
    ui.canvas.disc(centre, radius + 8, palette::dark.faded(0.6));
    double angle = 0;
    for (const Verb& verb : verbs) {
        const Vec at = centre + (Vec{std::sin(angle), -std::cos(angle)} * radius);
        const Callback choose = [close, act = verb.act] {
            close();
            act();
        };
        const bool is_hot = ui.targets.add({.id = "verb " + verb.label,
                                            .box = Box::around(at + Vec{0, 8}, {76, 80}),
                                            .act = choose,
                                            .is_preferred = true});
        ui.canvas.disc(at, disc + (is_hot ? 5 : 2), is_hot ? palette::lamp : palette::cream);
        ui.canvas.disc(at, disc + (is_hot ? 2 : 0), is_hot ? palette::violet : palette::indigo);
        ui.pictures.draw({.image = verb.icon, .tint = palette::cream}, Box::around(at, {38, 38}));
        ui.tag(verb.label, ui.prose(15), at + Vec{0, disc + 8},
               is_hot ? palette::lamp : palette::cream);
        angle += 2 * std::numbers::pi / count;
    }
    ui.write_around(title, {16, 116, true, true}, centre, palette::cream);
}

}  // namespace stanze::graphical
