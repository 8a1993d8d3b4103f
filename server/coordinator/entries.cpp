#include "server/coordinator/entries.hpp"

#include <algorithm>
#include <utility>

#include "server/community/words.hpp"

namespace stanze::server {

// Only the screen that gave an order learns that it is done, with the last of what came of it. A
// group chat learns it with the first, since the command's echo has to come before its answer.
void answer(Entry& entry, std::size_t first_delivery, const Screen& screen, OrderId order) {
    auto chosen = entry.deliveries.end();
    for (auto delivery = entry.deliveries.begin() + static_cast<std::ptrdiff_t>(first_delivery);
         delivery != entry.deliveries.end(); ++delivery) {
        if (!delivery->closes && std::ranges::count(delivery->screens, screen) > 0 &&
            (screen.door() != Door::group_chat || chosen == entry.deliveries.end())) {
            chosen = delivery;
        }
    }
    if (chosen == entry.deliveries.end()) {
        chosen = entry.deliveries.insert(chosen, {{screen}});
    } else if (chosen->screens.size() > 1) {
        std::erase(chosen->screens, screen);
        chosen = entry.deliveries.insert(chosen + 1, {{screen}, chosen->update});
    }
    chosen->update.done = order;
}

void add_actions(House& house, std::set<Screen>& wanting, Entry& entry) {
    std::erase_if(wanting,
                  [&](const Screen& screen) { return house.presence.on(screen) == nullptr; });
    for (Delivery& shared : std::exchange(entry.deliveries, {})) {
        std::erase_if(shared.screens, [&](const Screen& screen) {
            if (shared.closes || !wanting.contains(screen)) {
                return false;
            }
            entry.deliveries.push_back({{screen}, shared.update});
            entry.deliveries.back().update.actions = actions_of(house, *house.presence.on(screen));
            return true;
        });
        if (!shared.screens.empty() || shared.reply) {
            entry.deliveries.push_back(std::move(shared));
        }
    }
}

std::size_t bytes_of(const Entry& entry) {
    std::size_t bytes = entry.bytes_read;
    for (const Write& write : entry.writes) {
        if (const auto* change = std::get_if<GameFact>(&write);
            change != nullptr && change->fact.value) {
            bytes += change->fact.value->size();
        }
    }
    constexpr std::size_t weight_of_text = 4;  // It is also encoded, escaped and parsed again.
    for (const Delivery& delivery : entry.deliveries) {
        for (const Event& event : delivery.update.events) {
            bytes += weight_of_text * event.text.size();
        }
    }
    return bytes;
}

Delivery milestone(agents::Task task) {
    Delivery delivery = once_stored(std::move(task));
    delivery.update.done = 1;  // An order is answered either way.
    return delivery;
}

Delivery once_stored(agents::Task task) {
    return {.reply = [task = std::move(task)](const Update&) { task(); }};
}

}  // namespace stanze::server
