#pragma once

#include <mutex>

#include "agents/runtime/worker.hpp"
#include "server/store/store.hpp"

namespace stanze::server {

// Commits on a thread of its own, so that a command never waits for the disk, unless it reads.
class SqliteStore final : public Store {
public:
    SqliteStore(agents::Scheduler& scheduler, Tables& tables)
        : tables_(tables), worker_(scheduler) {}

    void commit(Writes writes, Done done) override {
        worker_.run([this, writes = std::move(writes), done = std::move(done)]() -> agents::Task {
            const std::scoped_lock lock(mutex_);
            return [done, result = tables_.commit(writes)] { done(result); };
        });
    }

private:
    void lend(const std::function<void(Tables&)>& borrower) override {
        const std::scoped_lock lock(mutex_);
        borrower(tables_);
    }

    Tables& tables_;
    std::mutex mutex_;
    agents::Worker worker_;
};

}  // namespace stanze::server
