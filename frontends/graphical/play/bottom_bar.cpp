#include "frontends/graphical/play/bottom_bar.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "agents/client/line_prefixes.hpp"
#include "agents/client/view_mirror.hpp"
#include "frontends/graphical/scene/prop_painter.hpp"

namespace stanze::graphical {
namespace {

constexpr Box whole_bar{0, scene_area.height, whole_window.width,
                        whole_window.height - scene_area.height};
constexpr std::size_t slots = 9;
constexpr double button_pitch = 66;

Box slot(std::size_t number) {
    return {12 + (72 * static_cast<double>(number)), whole_bar.y + 9, 68, 68};
}

}  // namespace

void draw_buttons(UiContext& ui, const std::vector<BottomBar::Button>& buttons, Vec corner) {
    Box box = Box::at(corner, {64, 68});
    for (const BottomBar::Button& button : buttons) {
        const bool is_hot = !button.is_barred && ui.targets.add({button.label, box, button.act});
        const bool is_on_tile = is_hot || button.is_on;
        const auto dimmed = [&](Colour ink) {
            return ink.mixed(ui.colours.bar, button.is_barred ? 0.7 : 0);
        };
        if (is_on_tile) {
            ui.tile(box, is_hot);
        }
        ui.icon(button.icon, Box::around(box.top_middle() + Vec{0, 26}, {36, 36}),
                is_hot ? ui.colours.accent
                       : dimmed(is_on_tile ? ui.colours.text : ui.colours.bar_text));
        ui.write_around(button.label, ui.fitted(button.label, {.size = 14}, box.width),
                        box.top_middle() + Vec{0, 55},
                        is_hot ? ui.colours.accent
                               : dimmed(is_on_tile ? ui.colours.faint : ui.colours.bar_faint));
        box.x += button_pitch;
    }
}

void draw_party_button(UiContext& ui, const Standing& standing, Vec top_right, Callback act) {
    constexpr double height = 30;
    if (!standing.party.empty()) {
        const std::string label = agents::part_in_party(standing, ui.language);
        const double width =
            ui.typesetter.set(label, {.size = height * 0.55, .bold = true}).size.x + 28;
        ui.button(label,
                  {"own party", {top_right.x - width, top_right.y, width, height}, std::move(act)});
    }
}

void BottomBar::draw(UiContext& ui, const std::vector<Button>& buttons, bool has_cursor) {
    ui.canvas.fill(whole_bar, ui.colours.bar);
    ui.canvas.fill({0, whole_bar.y, whole_bar.width, 2}, ui.colours.rim);
    ui.targets.add({.box = whole_bar});
    draw_buttons(
        ui, buttons,
        {whole_bar.right() - 10 - (button_pitch * static_cast<double>(buttons.size())), slot(0).y});
    ui.button(is_chatting_ ? ui.say("window.say"_msg) : ui.say("window.do"_msg),
              {"say or do", {12, 683, 68, 32}, [this] { is_chatting_ = !is_chatting_; }});
    field_.draw(
        ui, {84, 683, 1184, 32},
        is_chatting_ ? ui.say("window.chat_prompt"_msg) : ui.say("window.command_prompt"_msg),
        has_cursor);
}

void BottomBar::keep_order_of(const std::vector<ThingView>& things) {
    std::erase_if(order_, [&](const EntityId& id) {
        return !std::ranges::binary_search(things, id, {}, &ThingView::id);
    });
    const std::set<EntityId> known(order_.begin(), order_.end());
    for (const ThingView& thing : things) {
        if (!known.contains(thing.id)) {
            page_ = order_.size() / (slots - 1);
            order_.push_back(thing.id);
        }
    }
}

void BottomBar::draw_inventory(UiContext& ui, const std::vector<ThingView>& things,
                               const Offer& offer) {
    keep_order_of(things);
    const std::size_t shown = things.size() > slots ? slots - 1 : slots;
    const std::size_t pages = std::max<std::size_t>((things.size() + shown - 1) / shown, 1);
    page_ = std::min(page_, pages - 1);
    for (std::size_t number = 0; number < shown; ++number) {
        const std::size_t index = (page_ * shown) + number;
        if (index >= order_.size()) {
            ui.canvas.round(slot(number), 12, ui.colours.empty_slot);
            continue;
        }
        const ThingView& thing = *std::ranges::find(things, order_[index], &ThingView::id);
        ui.tile(slot(number), offer(thing, slot(number)));
        if (thing.lit) {
            ui.canvas.disc(slot(number).middle(), 28, ui.colours.accent.faded(0.3));
        }
        ui.pictures.draw_within(icon_of(thing), slot(number).grown(-7));
        draw_count(ui, thing, slot(number).corner() + slot(number).size());
    }
    if (pages > 1) {
        ui.button(fmt::format("{}/{}", page_ + 1, pages),
                  {"more things", slot(shown), [this, pages] { page_ = (page_ + 1) % pages; }});
    }
}

std::string BottomBar::take_line() {
    return agents::line_to_send(field_.take(),
                                is_chatting_ ? agents::LineMode::chat : agents::LineMode::command);
}

}  // namespace stanze::graphical
