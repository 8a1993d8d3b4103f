#include "frontends/graphical/play/verb_picker.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace stanze::graphical {

void RadialMenu::draw(UiContext& ui, const Callback& close) const {
    constexpr double disc = 30;
    const auto count = static_cast<double>(verbs.size());
    const double radius = std::max(92.0, count * 17);
    const Vec centre =
        Box::around(middle, Vec{radius + 70, radius + 56} * 2).kept_within(scene_area).middle();
    ui.targets.cover(whole_window, close);
    ui.canvas.disc(centre, radius + 8, ui.colours.well.faded(0.6));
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
        ui.canvas.disc(at, disc + (is_hot ? 5 : 2), is_hot ? ui.colours.accent : ui.colours.text);
        ui.canvas.disc(at, disc + (is_hot ? 2 : 0), is_hot ? ui.colours.hot_tile : ui.colours.tile);
        ui.pictures.draw({.image = verb.icon, .tint = ui.colours.text}, Box::around(at, {38, 38}));
        ui.tag(verb.label, ui.prose(15), at + Vec{0, disc + 8},
               is_hot ? palette::lamp : palette::cream);
        angle += 2 * std::numbers::pi / count;
    }
    ui.write_around(title, {16, 116, true, true}, centre, ui.colours.text);
}

bool VerbPicker::offer(const Hotspot& hotspot, const ThingView* carried) {
    const auto item = carried != nullptr ? std::optional(*carried) : std::nullopt;
    const Callback inspect = [this, hotspot] {
        if (!let_go()) {
            send_(Command{.verb = hotspot.id.empty() ? "look" : "examine",
                          .thing = hotspot.id,
                          .direction = hotspot.direction});
        }
    };
    const bool is_hot = ui_.targets.add(
        {.id = hotspot.id.empty() ? "exit " + hotspot.direction : "thing " + hotspot.id.value,
         .box = hotspot.box,
         .act = [this, hotspot, item] { touch(hotspot, item ? &*item : nullptr); },
         .inspect = inspect,
         .area = hotspot.area,
         .is_scenery = carried == nullptr});
    if (is_hot) {
        pointed_at_ = hotspot;
    }
    return is_hot;
}

void VerbPicker::touch(const Hotspot& hotspot, const ThingView* carried) {
    const auto held = std::exchange(held_, std::nullopt);
    if (hotspot.id.empty()) {
        send_(Command{.verb = "go", .direction = hotspot.direction});
    } else if (!held) {
        ask_about(hotspot, carried);
    } else if (held->thing.id != hotspot.id) {
        send_(Command{held->item.command.verb, held->thing.id, hotspot.id});
    }
}

// Only the server knows which verbs apply.
void VerbPicker::ask_about(const Hotspot& hotspot, const ThingView* carried) {
    const Targets& targets = ui_.targets;
    question_ = {hotspot,
                 targets.is_by_keys() || !hotspot.box.contains(targets.pointer())
                     ? hotspot.box.middle()
                     : targets.pointer(),
                 carried != nullptr ? std::optional(*carried) : std::nullopt};
    awaited_.insert(hotspot.id);
    send_(Command{"actions", hotspot.id});
}

bool VerbPicker::take_verbs(const Event& options) {
    const auto awaited = awaited_.find(options.thing);
    if (awaited == awaited_.end()) {
        return false;
    }
    awaited_.erase(awaited);
    if (options.menu.empty()) {
        return false;
    }
    if (!question_ || question_->about.id != options.thing) {
        return true;  // The player has gone on to something else.
    }
    RadialMenu menu{question_->about.name, question_->at};
    for (const MenuItem& item : options.menu) {
        if (item.is_default) {
            send_(item.command);
        } else {
            menu.verbs.push_back(
                {item.icon, item.label,
                 [this, item, thing = question_->carried.value_or(ThingView{.id = options.thing})] {
                     choose(item, thing);
                 }});
        }
    }
    if (!menu.verbs.empty()) {
        menu_ = std::move(menu);
    }
    question_.reset();
    return true;
}

void VerbPicker::choose(const MenuItem& item, const ThingView& thing) {
    if (!item.prompt.empty()) {
        held_ = {thing, item};
    } else if (!item.asks.empty()) {
        pages_.open_question(item);
    } else if (!item.options.empty()) {
        pages_.open_options(item.title, item.options);
    } else {
        send_(item.command);
    }
}

bool VerbPicker::let_go() {
    const bool had_any = menu_ || held_;
    question_.reset();
    menu_.reset();
    held_.reset();
    return had_any;
}

void VerbPicker::draw() {
    const auto pointed_at = std::exchange(pointed_at_, std::nullopt);
    if (menu_) {
        menu_->draw(ui_, [this] { menu_.reset(); });
        return;
    }
    const bool is_by_keys = ui_.targets.is_by_keys();
    const Target* hot = ui_.targets.hot();
    const Vec at = is_by_keys && hot != nullptr
                       ? Box::around(hot->box.middle(), {48, 48}).kept_within(whole_window).middle()
                       : ui_.targets.pointer();
    if (is_by_keys && pointed_at && at.y < scene_area.bottom()) {
        ui_.canvas.disc(at, 20, ui_.colours.accent.faded(0.45));
        ui_.canvas.disc(at, 11, palette::ink);
        ui_.canvas.disc(at, 9, ui_.colours.accent);
    }
    if (held_) {
        ui_.pictures.draw_within(icon_of(held_->thing), Box::at(at + Vec{10, 10}, {60, 60}));
    }
    const bool is_exit = pointed_at && pointed_at->id.empty();
    if (pointed_at || held_) {
        const bool has_object = pointed_at && (!held_ || held_->thing.id != pointed_at->id);
        const std::string doing =
            has_object && !held_ && !pointed_at->doing.empty() ? ", " + pointed_at->doing : "";
        const std::string prompt = held_ ? held_->item.prompt + ' ' : "";
        ui_.tag(is_exit ? ui_.say("window.go"_msg, {{"way", pointed_at->name}})
                        : prompt + (has_object ? pointed_at->name + doing : "…"),
                ui_.prose(20), {at.x, std::min(at.y - 40, scene_area.bottom() - 14)},
                is_exit ? palette::lamp : palette::cream);
    }
}

}  // namespace stanze::graphical
