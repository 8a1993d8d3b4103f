#include "frontends/graphical/play/game_screen.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace stanze::graphical {

void GameScreen::receive(Update update) {
    if (pages_.take_answer(update)) {
        update.events.clear();
    }
    notices_.receive(update, mirror_);
    set_aside_comings_and_goings(update);
    show(update);
    has_news_ = true;
}

// They get a line of their own. The text of a story or the lobby has only the first few in a row,
// so that they cannot scroll anything else away.
void GameScreen::set_aside_comings_and_goings(Update& update) {
    constexpr double seconds_shown = 5;
    constexpr int most_in_a_row = 3;
    const bool scrolls = mirror_.standing().lobby || mirror_.view().story;
    for (Event& event : update.events) {
        if (event.text.empty()) {
            continue;
        }
        passings_in_a_row_ =
            is_coming_or_going(event) ? std::min(passings_in_a_row_, most_in_a_row) + 1 : 0;
        if (passings_in_a_row_ > (scrolls ? most_in_a_row : 0)) {
            passing_ = scrolls ? std::exchange(event.text, "") : event.text;
            passing_seconds_ = seconds_shown;
        }
    }
}

void GameScreen::take_over_from(GameScreen& earlier) {
    notices_ = std::move(earlier.notices_);
    notices_.forget_offers();
}

bool GameScreen::handle_overlays(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F10) {
        cards_.open_page();
        return true;
    }
    return pages_.handle(event);
}

bool GameScreen::advance_overlays(double seconds) {
    passing_seconds_ -= seconds;
    const bool has_passed = passing_seconds_ <= 0 && !std::exchange(passing_, "").empty();
    return notices_.advance(seconds) || has_passed;
}

void GameScreen::set_connection(const ConnectionStatus& connection) {
    has_news_ = std::exchange(connection_, connection) != connection || has_news_;
}

Colour GameScreen::colour_of(const Event& event) {
    if (const PersonView* speaker = mirror_.view().scene.find_person(event.actor);
        speaker != nullptr && !event.words.empty()) {
        return costumes_.colour_of(*speaker);
    }
    if (event.kind == EventKind::notice || event.kind == EventKind::room) {
        return palette::lamp;
    }
    return event.kind == EventKind::refusal ? palette::rose : palette::silver;
}

void GameScreen::draw_passing(const Box& over) {
    const TextStyle type{.size = ui_.prose(16), .width = 430};
    const Vec size = ui_.typesetter.set(passing_, type).size + Vec{20, 8};
    const Box box = Box::at({over.x + 8, over.bottom() - 4 - size.y}, size);
    ui_.canvas.round(box, 8, ui_.colours.well.faded(0.8));
    ui_.write_around(passing_, type, box.middle(), ui_.colours.faint);
}

void GameScreen::draw_overlays(const Box& over, const Box& notice_area, const Callback& draw_menu) {
    if (!passing_.empty()) {
        draw_passing(over);
    }
    if (mirror_.standing().paused) {
        const bool is_lobby = mirror_.standing().lobby;
        ui_.canvas.fill(over, palette::dark.faded(is_lobby ? 0 : 0.3));
        ui_.tag(ui_.say("window.paused"_msg), 24,
                {over.middle().x, over.bottom() - (is_lobby ? 46 : 170)}, palette::lamp);
    }
    cards_.draw(notice_area);
    if (draw_menu) {
        draw_menu();
    }
    if (!connection_.trouble.empty()) {
        ui_.canvas.fill(over, palette::dark.faded(0.6));
    }
    if (pages_.is_open()) {
        pages_.draw();
    }
    if (!connection_.trouble.empty()) {
        ui_.tag(connection_.trouble, 26, over.middle(), palette::lamp);
    } else if (const auto share = connection_.download; share && !mirror_.standing().lobby) {
        const Box label =
            ui_.tag(ui_.say("window.fetching"_msg, {{"share", std::lround(*share * 100)}}), 14,
                    {over.x + 110, over.y + 22 + gauges_height_}, palette::silver);
        ui_.canvas.fill({label.x + 6, label.bottom(), (label.width - 12) * *share, 3},
                        ui_.colours.accent);
    }
}

}  // namespace stanze::graphical
