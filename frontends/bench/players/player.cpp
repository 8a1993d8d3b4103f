#include "frontends/bench/players/player.hpp"

#include <array>

#include <fmt/core.h>

#include "frontends/bench/figures.hpp"

namespace stanze::bench {

Player::Player(agents::EventLoop& loop, const xmpp::ClientLogin& login, int number,
               Measurements& measured)
    : loop_(loop),
      number_(number),
      measured_(measured),
      link_(loop, login),
      session_(loop, link_, {.component = "world.localhost", .is_patient = true}) {
    session_.start(*this);
}

void Player::act(agents::Clock::time_point planned, std::minstd_rand& chance) {
    constexpr const char* speech = "say This is player {}, and the ferry is late again, as ever.";
    constexpr std::array lines{speech, speech, speech, "drop ball{}", "east",
                               speech, speech, speech, "drop ball{}", "west"};
    ++measured_.actions;
    if (!is_idle()) {
        ++measured_.losses;
        return;
    }
    measured_.last_action[view().self] = planned;
    const char* line = view().inventory.empty() ? "take ball{}" : lines.at(chance() % lines.size());
    session_.send(Line{fmt::format(fmt::runtime(line), number_)});
}

void Player::on_update(const Update& update) {
    if (update.welcome && std::exchange(has_been_welcomed_, true)) {
        ++measured_.losses;
    }
    if (update.events.empty()) {
        return;
    }
    const Event& event = update.events.back();
    measured_.losses += event.kind == EventKind::refusal ? 1 : 0;
    if (const auto action = measured_.last_action.find(event.actor);
        action != measured_.last_action.end() && event.actor != view().self) {
        measured_.delays_ms.push_back(
            static_cast<float>(Milliseconds(loop_.now() - action->second).count()));
    }
}

}  // namespace stanze::bench
