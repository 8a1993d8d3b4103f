#include "frontends/graphical/play/bar.hpp"

#include <algorithm>
#include <utility>

namespace stanze::graphical {
namespace {

constexpr Box whole_bar{0, stage.height, whole_window.width, whole_window.height - stage.height};
constexpr std::size_t slots = 9;

Box slot(std::size_t number) {
    return {12 + (72 * static_cast<double>(number)), whole_bar.y + 9, 68, 68};
}

}  // namespace

void Bar::draw(Studio& studio, const std::vector<Button>& buttons) {
    studio.canvas.fill(whole_bar, palette::night);
    studio.canvas.fill({0, whole_bar.y, whole_bar.width, 2}, palette::violet);
    studio.targets.add({.box = whole_bar});
    Box box{whole_bar.right() - 10 - (66 * static_cast<double>(buttons.size())), slot(0).y, 64, 68};
    for (const Button& button : buttons) {
        const bool is_hot = studio.targets.add({button.label, box, button.act});
        if (is_hot) {
            studio.tile(box, true);
        }
        studio.icon(button.icon, Box::around(box.top() + Vec{0, 26}, {36, 36}),
                    is_hot ? palette::lamp : palette::cream);
        studio.write_around(button.label, {.size = 14}, box.top() + Vec{0, 55},
                            is_hot ? palette::lamp : palette::silver);
        box.x += 66;
    }
    studio.button(is_chatting_ ? "Say" : "Do",
                  {"say or do", {12, 683, 68, 32}, [this] { is_chatting_ = !is_chatting_; }});
    field_.draw(studio, {84, 683, 1184, 32},
                is_chatting_ ? "Type to talk to the room. A line that starts with ! is a command."
                             : "Type a command, or start with \" to talk to the room.",
                true);
}

void Bar::draw_inventory(Studio& studio, Wardrobe& wardrobe, const std::vector<ThingView>& things,
                         const Offer& offer) {
    const bool overflows = things.size() > slots;
    const std::size_t shown = overflows ? slots - 1 : slots;
    if (first_thing_ >= things.size()) {
        first_thing_ = 0;
    }
    for (std::size_t number = 0, index = overflows ? first_thing_ : 0; number < shown;
         ++number, ++index) {
        if (index >= things.size()) {
            studio.canvas.round(slot(number), 12, palette::dark.mixed(palette::night, 0.4));
            continue;
        }
        studio.tile(slot(number), offer(things[index], slot(number)));
        studio.pictures.draw_within({wardrobe.icon_of(things[index])}, slot(number).grown(-7));
    }
    if (overflows) {
        const std::size_t next = first_thing_ + shown < things.size() ? first_thing_ + shown : 0;
        studio.button("More", {"more things", slot(shown), [this, next] { first_thing_ = next; }});
    }
}

std::string Bar::take_line() {
    std::string line = field_.take();
    if (line.starts_with('!') || line.starts_with('>')) {
        return line.substr(1);
    }
    if (line.starts_with('"')) {
        return "@everyone " +
               line.substr(1, line.size() - (line.size() > 1 && line.ends_with('"') ? 2 : 1));
    }
    return is_chatting_ && !line.empty() && !line.starts_with('@') ? "@everyone " + line : line;
}

}  // namespace stanze::graphical
