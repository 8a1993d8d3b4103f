#include "frontends/graphical/play/game_screen.hpp"

#include <fmt/core.h>

namespace stanze::graphical {

void GameScreen::receive(Update update) {
    if (pages_.take_answer(update)) {
        update.events.clear();
    }
    show(update);
    has_news_ = true;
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

void GameScreen::draw_overlays(const Box& over) {
    if (!connection_.trouble.empty()) {
        ui_.canvas.fill(over, palette::dark.faded(0.6));
    }
    if (pages_.is_open()) {
        pages_.draw(connection_.is_host);
    }
    if (!connection_.trouble.empty()) {
        ui_.tag(connection_.trouble, 26, over.middle(), palette::lamp);
    } else if (const auto share = connection_.download; share && !mirror_.standing().lobby) {
        const Box label = ui_.tag(fmt::format("Fetching art and sound: {:.0f}%", *share * 100), 14,
                                  {over.right() - 110, over.y + 22}, palette::silver);
        ui_.canvas.fill({label.x + 6, label.bottom(), (label.width - 12) * *share, 3},
                        palette::lamp);
    }
}

}  // namespace stanze::graphical
