#include "frontends/graphical/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "frontends/graphical/play/free_place.hpp"

namespace stanze::graphical {

void PlayScreen::show(const Update& update) {
    theatre_.receive(update, mirror_.view());
}

OrderId PlayScreen::send(Input input) {
    remarks_.clear_captions();
    return send_(std::move(input));
}

std::vector<Bar::Button> PlayScreen::buttons() {
    const auto order = [this](const char* verb) {
        return [this, verb] {
            pages_.close();
            send(Command{verb});
        };
    };
    const Deed ask_about_self = [this] {
        pages_.close();
        novel_.close();
        if (const auto self = std::ranges::find(hotspots_, theatre_.view().self, &Hotspot::id);
            self != hotspots_.end()) {
            hand_.ask_about(*self);
        }
    };
    return {{"hotspots", "Reveal", SDLK_F1, [this] { reveals_ = !reveals_; }, reveals_},
            {"look", "Look", SDLK_F2, order("look")},
            {"role", "Me", SDLK_F3, ask_about_self},
            {"journal", "Journal", SDLK_F4, [this] { pages_.open_journal(); }},
            {"hint", "Hint", SDLK_F5, order("hint")},
            {"map", "Map", SDLK_F6, [this] { pages_.open_map(); }},
            {"people", "People", SDLK_F7,
             [this] { pages_.open_people(wardrobe_, connection_.invitation); }},
            {"backlog", "Backlog", SDLK_F8, [this] { pages_.open_backlog(); }},
            {"settings", "Settings", SDLK_F9, [this] { pages_.open_settings(); }}};
}

bool PlayScreen::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        scroll(-event.wheel.y);
        return true;
    }
    if (event.type == SDL_TEXTINPUT && bar_.field().is_empty() && take_as_key(event.text.text)) {
        return true;
    }
    if (event.type == SDL_TEXTINPUT) {
        pages_.close();  // Or it would hide the line.
    }
    return bar_.field().handle(event) || (event.type == SDL_KEYDOWN && press(event.key.keysym));
}

bool PlayScreen::take_as_key(std::string_view typed) {
    if (typed == " ") {
        studio_.targets.press_enter();
        return true;
    }
    return typed.size() == 1 && typed[0] >= '1' && typed[0] <= '9' && !pages_.is_open() &&
           !bar_.is_chatting() && novel_.choose(typed[0] - '0');
}

bool PlayScreen::press(const SDL_Keysym& key) {
    const auto all = buttons();
    if (const auto button = std::ranges::find(all, key.sym, &Bar::Button::key);
        button != all.end()) {
        hand_.let_go();
        button->act();
    } else if (key.sym == SDLK_ESCAPE) {
        escape();
    } else if (key.sym == SDLK_PAGEUP || key.sym == SDLK_PAGEDOWN) {
        scroll(key.sym == SDLK_PAGEUP ? -Pages::rows_in_a_page : Pages::rows_in_a_page);
    } else if ((key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) && !bar_.field().is_empty()) {
        submit();
    } else {
        return false;
    }
    return true;
}

void PlayScreen::scroll(int rows) {
    if (pages_.is_open()) {
        pages_.scroll(rows);
    } else {
        novel_.scroll(rows);
    }
}

void PlayScreen::escape() {
    if (pages_.is_open()) {
        pages_.close();
    } else if (novel_.is_open()) {
        novel_.close();
    } else if (!bar_.field().is_empty()) {
        bar_.field().take();
    } else if (!hand_.let_go()) {
        pages_.open_settings();
    }
}

void PlayScreen::submit() {
    const std::string line = bar_.take_line();
    if (line.empty()) {
        return;
    }
    if (!line.starts_with('@')) {
        pages_.log("> " + line, palette::silver);
        novel_.close();
        hand_.let_go();
    }
    send(Line{line});
}

void PlayScreen::walk_to(Vec point) {
    const Actor* self = theatre_.actor(theatre_.view().self);
    if (!hand_.let_go() && self != nullptr && mirror_.standing().watching.empty()) {
        send_(Command{.verb = "go",
                      .to = painter_.camera().to_room(point).rounded(),
                      .short_by = static_cast<int>(self->way_left())});
    }
}

bool PlayScreen::advance(double seconds) {
    bool has_changed = theatre_.advance(seconds, !studio_.pictures.is_waiting());
    if (std::exchange(room_, theatre_.view().scene.room.id) != room_) {
        remarks_ = {};
        hand_.let_go();
    }
    for (const std::vector<Event>& events : theatre_.take_events()) {
        presenter_.present(events, !mirror_.standing().watching.empty());
    }
    for (const std::string& warning : studio_.library.take_warnings()) {
        theatre_.receive({.events = {refusal(warning)}}, mirror_.view());
    }
    studio_.mixer.play_song(theatre_.backdrop().song);
    has_changed = painter_.advance(theatre_, seconds) || has_changed;
    has_changed = remarks_.advance(seconds) || has_changed;
    has_changed = novel_.advance(seconds) || has_changed;
    return take_news() || has_changed;
}

void PlayScreen::draw() {
    hotspots_ = painter_.draw(theatre_, mirror_.rooms_seen());
    if (!theatre_.is_changing_rooms() && !novel_.is_open()) {
        offer_scene();
    }
    remarks_.draw(studio_, hotspots_, novel_.is_open() ? novel_.draw(studio_) : std::vector<Box>{});
    bar_.draw(studio_, buttons());
    bar_.draw_inventory(
        studio_, theatre_.view().inventory, [this](const ThingView& thing, const Box& box) {
            return !novel_.is_open() &&
                   hand_.offer({.id = thing.id, .name = thing.name, .box = box}, &thing);
        });
    if (!novel_.is_open()) {
        draw_party_button(studio_, mirror_.standing(), {stage.right() - 12, stage.bottom() - 40},
                          [this] { pages_.open_party(); });
    }
    hand_.draw();
    draw_overlays(stage);
}

void PlayScreen::offer_scene() {
    studio_.targets.add({.box = stage,
                         .act = [this] { walk_to(studio_.targets.pointer()); },
                         .inspect = [this] { hand_.let_go(); }});
    for (const Hotspot& hotspot : hotspots_) {
        hand_.offer(hotspot);
    }
    // In a wide room, the keys can reach what is out of view.
    const Target* hot = studio_.targets.is_by_keys() ? studio_.targets.hot() : nullptr;
    painter_.keep_in_view(hot != nullptr && hot->is_scenery
                              ? std::optional(painter_.camera().to_room(hot->box.middle()).x)
                              : std::nullopt);
    if (reveals_) {
        reveal_hotspots();
    }
}

void PlayScreen::reveal_hotspots() {
    const Type type{.size = studio_.prose(15), .width = 600, .bold = true, .centred = true};
    std::vector<Box> taken;
    for (const Hotspot& hotspot : hotspots_) {
        const Vec at = Box::around(hotspot.box.middle() +
                                       Vec{0, hotspot.is_person ? hotspot.box.height / 4 : 0},
                                   {20, 20})
                           .kept_within(stage)
                           .middle();
        const Colour colour = hotspot.id.empty() ? palette::lamp : palette::cream;
        const auto place = free_place(
            Box::standing_on(at - Vec{0, 10}, studio_.typesetter.set(hotspot.name, type).size +
                                                  Vec{type.size, type.size / 4}),
            taken);
        if (place && hotspot.box.overlaps(stage)) {
            studio_.canvas.disc(at, 8, palette::ink);
            studio_.canvas.disc(at, 6, colour);
            taken.push_back(Box::around(at, {16, 16}));
            taken.push_back(studio_.tag(hotspot.name, type.size, place->middle(), colour));
        }
    }
}

}  // namespace stanze::graphical
