#include "server/community/muffling.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace stanze::server {
namespace {

// All that a shared story prints is needed to follow it, whoever typed.
bool can_be_left_out(const Event& event, bool is_story) {
    using enum EventKind;
    if (is_story) {
        return event.kind == notice || event.kind == arrived || event.kind == departed;
    }
    return !event.text.empty() && event.kind != won && event.kind != lost;
}

bool is_news(const Delivery& delivery) {
    return !delivery.closes && !delivery.reply && !delivery.update.view && !delivery.update.bye;
}

}  // namespace

void muffle(House& house, Member& doer, Entry& entry) {
    const bool is_muted = house.is_muted(doer);
    if (!is_muted && (doer.ignored_by == 0 || doer.rank > Rank::player)) {
        return;
    }
    const auto is_spared = [&](const Screen& screen) {
        const Visitor* reader = house.presence.on(screen);
        return reader != nullptr && reader->is_player() && reader->member != &doer &&
               reader->place.actor != doer.account && (is_muted || reader->ignores(doer.account));
    };
    const auto is_noise = [&](const Event& event) {
        return can_be_left_out(event, house.rules.programme.is_story);
    };

    std::map<Screen, std::int64_t> lines;
    std::int64_t most_lines = 0;
    for (const Delivery& delivery : entry.deliveries) {
        const auto count =
            is_news(delivery) ? std::ranges::count_if(delivery.update.events, is_noise) : 0;
        for (const Screen& screen : delivery.screens) {
            if (count > 0 && is_spared(screen)) {
                most_lines = std::max(most_lines, lines[screen] += count);
            }
        }
    }
    if (doer.unwanted_lines.take(limits::lines_of_the_muted_or_ignored, house.now(), most_lines)) {
        return;
    }

    for (Delivery& delivery : std::exchange(entry.deliveries, {})) {
        Delivery muffled;
        if (is_news(delivery)) {
            std::ranges::copy_if(delivery.screens, std::back_inserter(muffled.screens), is_spared);
            std::erase_if(delivery.screens, is_spared);
        }
        if (!muffled.screens.empty()) {
            muffled.update = delivery.update;
            std::erase_if(muffled.update.events, is_noise);
        }
        if (muffled.update != Update{}) {
            entry.deliveries.push_back(std::move(muffled));
        }
        if (!delivery.screens.empty() || delivery.reply) {
            entry.deliveries.push_back(std::move(delivery));
        }
    }
}

}  // namespace stanze::server
