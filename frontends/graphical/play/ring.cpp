#include "frontends/graphical/play/ring.hpp"

#include <algorithm>
#include <numbers>

#include "frontends/graphical/stock/stock.hpp"

namespace stanze::graphical {
namespace {

constexpr double disc = 30;

std::string icon_for(const std::string& verb) {
    static const std::map<std::string, std::string> kin{
        {"examine", "look"}, {"read", "look"},        {"unlock", "open"},      {"lock", "close"},
        {"drink", "eat"},    {"take off", "wear"},    {"extinguish", "light"}, {"become", "role"},
        {"step in", "walk"}, {"step out of", "walk"}, {"enter", "walk"},       {"climb", "walk"},
        {"follow", "walk"},  {"borrow", "take"},      {"pull", "use"},         {"push", "use"},
        {"show", "give"}};
    const std::string& name = kin.contains(verb) ? kin.at(verb) : verb;
    return stock::files().contains("icons/" + name) ? name : "other";
}

}  // namespace

void Ring::draw(Studio& studio, const Deed& close) const {
    const auto count = static_cast<double>(verbs.size());
    const double radius = std::max(92.0, count * 17);
    const Vec centre =
        Box::around(middle, Vec{radius + 70, radius + 56} * 2).kept_within(stage).middle();
    studio.targets.cover(whole_window, close);
    studio.canvas.disc(centre, radius + 8, palette::dark.faded(0.6));
    double angle = 0;
    for (const Verb& verb : verbs) {
        const Vec at = centre + (Vec{std::sin(angle), -std::cos(angle)} * radius);
        const Deed choose = [close, act = verb.act] {
            close();
            act();
        };
        const bool is_hot = studio.targets.add({.id = "verb " + verb.label,
                                                .box = Box::around(at + Vec{0, 8}, {76, 80}),
                                                .act = choose,
                                                .is_preferred = true});
        studio.canvas.disc(at, disc + (is_hot ? 5 : 2), is_hot ? palette::lamp : palette::cream);
        studio.canvas.disc(at, disc + (is_hot ? 2 : 0), is_hot ? palette::violet : palette::indigo);
        studio.icon(icon_for(verb.name), Box::around(at, {38, 38}));
        studio.tag(verb.label, studio.prose(15), at + Vec{0, disc + 8},
                   is_hot ? palette::lamp : palette::cream);
        angle += 2 * std::numbers::pi / count;
    }
    studio.write_around(title, {16, 116, true, true}, centre, palette::cream);
}

}  // namespace stanze::graphical
