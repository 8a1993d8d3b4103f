// After a failed commit, or an exception in a command, memory goes back to what is on disk by the
// same path as after a crash. So there is no code to undo anything.
#include <algorithm>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/coordinator/coordinator.hpp"
#include "server/coordinator/entries.hpp"
#include "server/coordinator/greetings.hpp"
#include "server/coordinator/reception.hpp"

namespace stanze::server {

void Coordinator::restore(const Saved& saved, const std::vector<OpenScreen>& screens,
                          Entry& entry) {
    house_.reset(saved);
    receipts_ = Receipts(saved);
    receive_again(house_, screens, entry);
}

// If the disk cannot be read either, orders are refused, and each tick tries again.
void Coordinator::recover(const std::vector<OpenScreen>& screens, Entry& entry) {
    try {
        restore(house_.store.read(&Tables::load), screens, entry);
        is_recovering_ = false;
        trouble_.clear();
    } catch (const std::exception& error) {
        if (!house_.rules.survives_faults) {
            throw;
        }
        if (std::exchange(trouble_, unreadable_database(error)).empty()) {
            spdlog::error("{}", trouble_);
        }
        is_recovering_ = true;
        stranded_ = screens;
        house_.venues.clear();
        house_.presence = {};
        entry = {};
    }
}

void Coordinator::take_back(const std::vector<Delivery>& lost) {
    const Event apology = refusal("The server could not save that, so it did not happen.");
    Entry entry;
    if (changeover_) {
        changeover_->take_back();
    }
    if (!is_recovering_) {
        recover(screens(), entry);
    }
    for (const auto& [screens, update, closes, reply] : lost) {
        const Visitor* visitor =
            screens.empty() || is_recovering_ ? nullptr : house_.presence.on(screens.front());
        if (closes || update.bye) {
            entry.deliveries.push_back({screens, update, closes});
        } else if (update.welcome && update.view && visitor != nullptr) {
            entry.deliveries.push_back({screens, bearings_of(house_, *visitor)});
        } else if (update.done != 0 || (update.welcome && update.view)) {
            entry.deliveries.push_back(
                {screens, {.events = {apology}, .done = update.done}, false, reply});
        }
    }
    enter(std::move(entry));
    refresh();
}

// False if the step threw, and then its entry must be dropped. What came before it is stored first.
bool Coordinator::survives(const std::function<void()>& step, const Job* job) {
    const bool is_new_screen =
        job != nullptr && !job->reply && house_.presence.on(job->caller.screen) == nullptr;
    try {
        step();
        return true;
    } catch (const std::exception& error) {
        if (!house_.rules.survives_faults) {
            throw;
        }
        spdlog::error(
            R"(Something failed, and was undone: {}. "stanze doctor" checks the data folder.)",
            error.what());
    }
    is_recovering_ = true;
    std::vector<OpenScreen> open = screens();
    Entry entry;
    if (job != nullptr) {
        const Screen& screen = job->caller.screen;
        entry.deliveries.push_back(
            {.screens = {screen},
             .update = {.events = {refusal("That went wrong in the server, so it did not happen. "
                                           "Please tell the host.")},
                        .done = job->order.id,
                        .bye = is_new_screen},
             .reply = job->reply});
        if (is_new_screen) {
            std::erase_if(open, [&](const OpenScreen& other) { return other.screen == screen; });
            entry.deliveries.push_back({.screens = {screen}, .closes = true});
        }
    }
    entry.deliveries.push_back(milestone([this, open = std::move(open)] {
        Entry restored;
        recover(open, restored);
        enter(std::move(restored));
        refresh();
    }));
    ledger_.enter(std::move(entry));
    return false;
}

}  // namespace stanze::server
