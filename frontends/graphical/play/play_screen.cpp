#include "frontends/graphical/play/play_screen.hpp"

#include <algorithm>
#include <utility>

#include "frontends/graphical/play/free_place.hpp"

namespace stanze::graphical {
namespace {

// A cut-scene waits after each of these. What a player says may be only talk.
bool is_a_step(const Event& event) {
    using enum EventKind;
    return event.kind == walked || event.kind == narration || event.kind == animated ||
           event.kind == picture || (event.kind == said && !event.actor.is_player());
}

}  // namespace

void PlayScreen::show(const Update& update) {
    if (update.done != 0 && !text_of(update.events).empty()) {
        presenter_.expect_answer(update.events);
    }
    if (update.overlay || update.view) {
        gauges_.set(mirror_.overlay().gauges);
    }
    if (update.done == 0 && std::ranges::any_of(update.events, is_a_step)) {
        dialogue_.drop_passing_pages();
    }
    animator_.receive(update, mirror_.view());
}

OrderId PlayScreen::send(Input input) {
    speech_.clear_captions();
    return send_(std::move(input));
}

std::vector<BottomBar::Button> PlayScreen::buttons() {
    const auto order = [this](const char* verb) {
        return [this, verb] {
            pages_.close();
            send(Command{verb});
        };
    };
    const Callback ask_about_self = [this] {
        pages_.close();
        dialogue_.close();
        if (const auto self = std::ranges::find(hotspots_, animator_.view().self, &Hotspot::id);
            self != hotspots_.end()) {
            picker_.ask_about(*self);
        }
    };
    return {
        {"hotspots", ui_.say("window.reveal"_msg), SDLK_F1, [this] { reveals_ = !reveals_; },
         reveals_, is_held()},
        {"look", ui_.say("window.look"_msg), SDLK_F2, order("look")},
        {"role", ui_.say("window.me"_msg), SDLK_F3, ask_about_self, false, is_held()},
        {"journal", ui_.say("window.journal"_msg), SDLK_F4, [this] { pages_.open_journal(); }},
        {"hint", ui_.say("window.hint"_msg), SDLK_F5, order("hint"), false, is_held()},
        {"map", ui_.say("client.map"_msg), SDLK_F6, [this] { pages_.open_map(); }, false,
         is_held()},
        {"people", ui_.say("window.people"_msg), SDLK_F7,
         [this] { pages_.open_people(costumes_, connection_.invitation); }},
        {"backlog", ui_.say("window.backlog"_msg), SDLK_F8, [this] { pages_.open_backlog(); }},
        {"settings", ui_.say("window.settings"_msg), SDLK_F9, [this] { pages_.open_settings(); }}};
}

bool PlayScreen::handle(const SDL_Event& event) {
    if (event.type == SDL_MOUSEWHEEL) {
        scroll(-event.wheel.y);
        return true;
    }
    if (event.type == SDL_TEXTINPUT && question_.wants_entry()) {
        pages_.close();
    }
    if (is_question_in_reach() && question_.handle(event)) {
        return true;
    }
    if (event.type == SDL_TEXTINPUT && bar_.field().is_empty() && take_as_key(event.text.text)) {
        return true;
    }
    if (event.type == SDL_TEXTINPUT) {
        pages_.close();  // A page would hide the line.
    }
    return bar_.field().handle(event) || (event.type == SDL_KEYDOWN && press(event.key.keysym));
}

// A line that has been begun keeps the keys, and a digit may be the start of a remark.
bool PlayScreen::is_question_in_reach() const {
    return !pages_.is_open() && (!dialogue_.is_open() || dialogue_.is_passing()) &&
           bar_.field().is_empty() && mirror_.standing().watching.empty() &&
           (question_.wants_entry() || !bar_.is_chatting());
}

bool PlayScreen::take_as_key(std::string_view typed) {
    if (typed == " ") {
        ui_.targets.press_enter();
        return true;
    }
    return typed.size() == 1 && typed[0] >= '1' && typed[0] <= '9' && !pages_.is_open() &&
           !bar_.is_chatting() && dialogue_.choose(typed[0] - '0');
}

bool PlayScreen::press(const SDL_Keysym& key) {
    const auto all = buttons();
    if (const auto button = std::ranges::find(all, key.sym, &BottomBar::Button::key);
        button != all.end()) {
        picker_.let_go();
        if (!button->is_barred) {
            button->act();
        }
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
    } else if (dialogue_.is_open()) {
        dialogue_.scroll(rows);
    } else {
        question_.scroll(rows);
        close_up_.turn(std::clamp(rows, -1, 1));
    }
}

void PlayScreen::escape() {
    if (pages_.is_open()) {
        pages_.close();
    } else if (dialogue_.is_open() && !dialogue_.is_passing()) {
        dialogue_.close();
    } else if (!bar_.field().is_empty()) {
        bar_.field().take();
    } else if (!picker_.let_go() && !leave_overlay()) {
        pages_.open_settings();
    }
}

// Returns false if nothing in the overlay can be left.
bool PlayScreen::leave_overlay() {
    if (!mirror_.standing().watching.empty()) {
        return false;
    }
    if (question_.put_aside() || skip()) {
        return true;
    }
    close_up_.step_back();
    return close_up_.is_open();
}

bool PlayScreen::skip() {
    const auto& cutscene = mirror_.overlay().cutscene;
    if (!cutscene || !cutscene->skip || cutscene->skipping) {
        return false;
    }
    presenter_.expect_skip();
    send(*cutscene->skip);
    return true;
}

// A question or a close-up waits until the player has walked over, but goes at once.
void PlayScreen::follow_overlay() {
    static const Overlay nothing;
    const Overlay& latest = mirror_.overlay();
    const Overlay& due = animator_.view().overlay ? *animator_.view().overlay : nothing;
    const bool shows_close_up = !is_held() && latest.close_up && due.close_up &&
                                latest.close_up->thing == due.close_up->thing;
    const bool was_open = close_up_.is_open();
    const bool had_question = question_.is_open();
    question_.set(latest.question && due.question ? &*latest.question : nullptr);
    close_up_.set(shows_close_up ? &*due.close_up : nullptr);
    const bool has_opened = close_up_.is_open() && !was_open;
    if (has_opened) {
        speech_.clear_bubbles();
    }
    // A thing's menu must not lie over what a click on it has opened.
    if (is_held() || has_opened || (question_.is_open() && !had_question)) {
        picker_.let_go();
    }
    presenter_.follow_cutscene();
}

void PlayScreen::submit() {
    const std::string line = bar_.take_line();
    if (line.empty()) {
        return;
    }
    if (!line.starts_with('@')) {
        pages_.log("> " + line, palette::silver);
        dialogue_.close();
        picker_.let_go();
    }
    send(Line{line});
}

void PlayScreen::walk_to(Vec point) {
    const Sprite* self = animator_.sprite(animator_.view().self);
    if (!picker_.let_go() && self != nullptr && mirror_.standing().watching.empty()) {
        send_(Command{.verb = "go",
                      .to = painter_.camera().to_room(point).rounded(),
                      .short_by = static_cast<int>(self->way_left())});
    }
}

bool PlayScreen::advance(double seconds) {
    bool has_changed = animator_.advance(seconds, !ui_.pictures.is_waiting());
    if (std::exchange(room_, animator_.view().scene.room.id) != room_) {
        speech_ = {};
        picker_.let_go();
    }
    for (std::vector<Event>& events : animator_.take_events()) {
        presenter_.present(std::move(events));
    }
    for (const std::string& warning : ui_.library.take_warnings()) {
        animator_.receive({.events = {refusal(warning)}}, mirror_.view());
    }
    follow_overlay();
    question_.advance(seconds);
    ui_.mixer.play_song(animator_.backdrop().song);
    ui_.mixer.play_loops(animator_.backdrop().loops);
    has_changed = gauges_.advance(seconds) || has_changed;
    has_changed = close_up_.advance(seconds) || has_changed;
    has_changed = bars_.advance(is_held(), seconds) || has_changed;
    has_changed = painter_.advance(animator_, seconds) || has_changed;
    has_changed = speech_.advance(seconds) || has_changed;
    has_changed = dialogue_.advance(seconds) || has_changed;
    return take_news() || has_changed;
}

void PlayScreen::draw() {
    const auto& cutscene = mirror_.overlay().cutscene;
    const double width_for_gauges = scene_area.width - (cutscene ? CutsceneBars::skip_width : 0);
    gauges_height_ =
        std::max(gauges_.height_within(ui_, width_for_gauges), cutscene ? CutsceneBars::height : 0);
    const Box free{0, gauges_height_, scene_area.width, scene_area.height - gauges_height_};
    // A dialogue's choices are on the right.
    Box notice_area = notice_area_in(free);
    if (dialogue_.is_open()) {
        notice_area = {12, notice_area.y, notice_area.width, notice_area.height / 2};
    }
    std::vector<Box> taken = draw_scene();
    if (gauges_height_ > 0) {
        taken.push_back({0, 0, scene_area.width, gauges_height_});
    }
    gauges_.draw(ui_, width_for_gauges, [this] { pages_.open_status(); });
    if (cutscene && mirror_.standing().watching.empty()) {
        CutsceneBars::draw_skip(ui_, *cutscene, [this] { skip(); });
    }
    const Box cards = cards_.box_within(notice_area);
    if (cards.height > 0) {
        taken.push_back(cards);
    }
    speech_.draw(
        ui_, hotspots_, std::move(taken),
        {0, free.y, cards.height > 0 && !dialogue_.is_open() ? cards.x : free.width, free.height});
    draw_bar();
    draw_overlays(scene_area, notice_area, [this] { picker_.draw(); });
}

// Draws the scene and the boxes over it. Returns the places that speech must keep clear of.
std::vector<Box> PlayScreen::draw_scene() {
    constexpr double room_for_a_caption = 52;
    hotspots_ = painter_.draw(animator_, mirror_.rooms_seen());
    if (close_up_.is_open()) {
        const double top = gauges_height_ + room_for_a_caption;
        const std::vector<Hotspot> parts = close_up_.draw(
            {20, top, scene_area.width - 40, scene_area.height - top - 8}, animator_);
        if (reveals_) {
            reveal(parts);
        }
    } else if (!animator_.is_changing_rooms() && !dialogue_.is_open() && !is_held()) {
        offer_scene();
    }
    std::vector<Box> taken;
    if (dialogue_.is_passing()) {
        taken = dialogue_.draw(ui_);
    }
    bars_.draw(ui_);
    if (dialogue_.is_open() && !dialogue_.is_passing()) {
        taken = dialogue_.draw(ui_);
    } else if (const auto question = question_.draw(is_question_in_reach())) {
        taken.push_back(*question);
    }
    return taken;
}

void PlayScreen::draw_bar() {
    const bool is_free = !dialogue_.is_open() && !is_held() && !question_.wants_entry();
    bar_.draw(ui_, buttons(), !question_.wants_entry() || !is_question_in_reach());
    bar_.draw_inventory(
        ui_, animator_.view().inventory, [&](const ThingView& thing, const Box& box) {
            return is_free &&
                   picker_.offer({.id = thing.id, .name = thing.name, .box = box}, &thing);
        });
    if (!dialogue_.is_open()) {
        draw_party_button(ui_, mirror_.standing(),
                          {scene_area.right() - 12, scene_area.bottom() - 40},
                          [this] { pages_.open_party(); });
    }
}

void PlayScreen::offer_scene() {
    ui_.targets.add({.box = scene_area,
                     .act = [this] { walk_to(ui_.targets.pointer()); },
                     .inspect = [this] { picker_.let_go(); }});
    for (const Hotspot& hotspot : hotspots_) {
        picker_.offer(hotspot);
    }
    // In a wide room, the keys can reach what is out of view.
    const Target* hot = ui_.targets.is_by_keys() ? ui_.targets.hot() : nullptr;
    painter_.keep_in_view(hot != nullptr && hot->is_scenery
                              ? std::optional(painter_.camera().to_room(hot->box.middle()).x)
                              : std::nullopt);
    if (reveals_) {
        reveal(hotspots_);
    }
}

void PlayScreen::reveal(const std::vector<Hotspot>& hotspots) {
    const TextStyle type{.size = ui_.prose(15), .width = 600, .bold = true, .centred = true};
    std::vector<Box> taken;
    for (const Hotspot& hotspot : hotspots) {
        const Vec at = Box::around(hotspot.box.middle() +
                                       Vec{0, hotspot.is_person ? hotspot.box.height / 4 : 0},
                                   {20, 20})
                           .kept_within(scene_area)
                           .middle();
        const Colour colour = hotspot.id.empty() ? palette::lamp : palette::cream;
        const auto place = free_place(
            Box::standing_on(at - Vec{0, 10}, ui_.typesetter.set(hotspot.name, type).size +
                                                  Vec{type.size, type.size / 4}),
            taken);
        if (place && hotspot.box.overlaps(scene_area)) {
            ui_.canvas.disc(at, 8, palette::ink);
            ui_.canvas.disc(at, 6, colour);
            taken.push_back(Box::around(at, {16, 16}));
            taken.push_back(ui_.tag(hotspot.name, type.size, place->middle(), colour));
        }
    }
}

}  // namespace stanze::graphical
