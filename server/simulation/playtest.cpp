#include "server/simulation/playtest.hpp"

#include <algorithm>

namespace stanze::server {

Playtest::Playtest(const Simulation::GameMaker& make_game, const std::string& name, unsigned seed,
                   LanguageWish wish)
    : simulation_(make_game, {.minds_seed = seed}),
      channel_(simulation_.channel_for(name, std::move(wish))) {
    channel_.start(*this);
    simulation_.settle();
    actions_ = simulation_.game().actions(channel_.view().self, language_);
}

void Playtest::step(std::string line) {
    events_.clear();
    has_stepped_ = true;
    if (!line.empty() || simulation_.game().takes_every_line()) {
        channel_.send(Line{std::move(line)});
        simulation_.settle();
    }
    if (has_quit_) {
        actions_.clear();
        return;
    }
    simulation_.finish_step([this, read = std::ssize(events_)] {
        return std::any_of(events_.begin() + read, events_.end(),
                           [](const Event& event) { return !event.text.empty(); });
    });
    actions_ = simulation_.game().actions(channel_.view().self, language_);
}

void Playtest::on_update(const Update& update) {
    events_.insert(events_.end(), update.events.begin(), update.events.end());
    has_quit_ = has_quit_ || update.bye;
    if (update.welcome) {
        language_ = Language::of_locale(update.welcome->language).value_or(language_);
    }
}

}  // namespace stanze::server
