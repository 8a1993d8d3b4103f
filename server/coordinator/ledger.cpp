#include "server/coordinator/ledger.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <spdlog/spdlog.h>

namespace stanze::server {

void Ledger::enter(Entry entry) {
    entered_ += entry.writes.empty() ? 0 : 1;
    std::ranges::move(entry.writes, std::back_inserter(next_.writes));
    std::ranges::move(entry.deliveries, std::back_inserter(next_.deliveries));
    commit_next();
}

void Ledger::commit_next() {
    if (is_committing_ || (next_.writes.empty() && next_.deliveries.empty())) {
        return;
    }
    is_committing_ = true;
    committing_ = entered_;
    held_.swap(next_.deliveries);  // Which keeps the memory of both.
    if (next_.writes.empty()) {
        finish({});
    } else {
        store_.commit(std::exchange(next_.writes, {}), [this](const Result<void>& result) {
            note(result);
            finish(result);
        });
    }
}

// A disk that stays full is logged once.
void Ledger::note(const Result<void>& result) {
    ++(result ? counts_.commits : counts_.failed_commits);
    const std::string before = std::exchange(trouble_, result ? "" : result.error());
    if (result && !before.empty()) {
        spdlog::info("The game is being saved again.");
    } else if (!result && trouble_ != before) {
        spdlog::error("Could not save the game, so the last commands were undone: {}.", trouble_);
    }
}

void Ledger::finish(const Result<void>& result) {
    settled_ = result ? committing_ : entered_;
    if (result) {
        for (const Delivery& delivery : held_) {
            if (delivery.closes) {
                outlet_.closed(delivery.screens.front());
            } else if (delivery.reply) {
                delivery.reply(delivery.update);
            } else {
                outlet_.deliver(delivery.screens, delivery.update);
            }
        }
    } else {
        Entry later = std::exchange(next_, {});
        std::ranges::move(later.deliveries, std::back_inserter(held_));
        on_failure_(held_);
    }
    held_.clear();
    is_committing_ = false;
    commit_next();
}

}  // namespace stanze::server
