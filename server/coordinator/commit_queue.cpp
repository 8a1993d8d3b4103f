#include "server/coordinator/commit_queue.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "server/log/log.hpp"

namespace stanze::server {

void CommitQueue::add(Writes writes, std::vector<Delivery>& deliveries) {
    added_ += writes.empty() ? 0 : 1;
    std::ranges::move(writes, std::back_inserter(next_.writes));
    std::ranges::move(deliveries, std::back_inserter(next_.deliveries));
    deliveries.clear();
    commit_next();
}

void CommitQueue::commit_next() {
    if (is_committing_ || (next_.writes.empty() && next_.deliveries.empty())) {
        return;
    }
    is_committing_ = true;
    committing_ = added_;
    held_.swap(next_.deliveries);  // A swap keeps the memory of both.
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
void CommitQueue::note(const Result<void>& result) {
    ++(result ? counts_.commits : counts_.failed_commits);
    const std::string before = std::exchange(trouble_, result ? "" : result.error());
    if (result && !before.empty()) {
        log_info("The game is being saved again.");
    } else if (!result && trouble_ != before) {
        log_error(fmt::format("Could not save the game, so the last commands were undone: {}.",
                              trouble_));
    }
}

void CommitQueue::finish(const Result<void>& result) {
    settled_ = result ? committing_ : added_;
    if (result) {
        for (const Delivery& delivery : held_) {
            if (delivery.closes) {
                sink_.closed(delivery.connections.front());
            } else if (delivery.reply) {
                delivery.reply(delivery.update);
            } else {
                sink_.deliver(delivery.connections, delivery.update);
            }
        }
    } else {
        Transaction later = std::exchange(next_, {});
        std::ranges::move(later.deliveries, std::back_inserter(held_));
        on_failure_(held_);
    }
    held_.clear();
    is_committing_ = false;
    commit_next();
}

}  // namespace stanze::server
