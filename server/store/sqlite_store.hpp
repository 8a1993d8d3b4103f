#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "agents/runtime/scheduler.hpp"
#include "server/store/store.hpp"
#include "server/store/tables.hpp"

namespace stanze::server {

// Commits on a thread of its own, so that a command never waits for the disk, unless it reads.
class SqliteStore final : public Store {
public:
    SqliteStore(agents::Scheduler& scheduler, Tables& tables);

    void commit(Writes writes, Done done) override;

private:
    void lend(const std::function<void(Tables&)>& borrower) override;
    void work(const std::stop_token& stop);

    agents::Scheduler& scheduler_;
    Tables& tables_;
    std::shared_ptr<Done> done_ = std::make_shared<Done>();  // Shared, to notice our own end.
    std::mutex tables_mutex_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Writes> waiting_;
    std::jthread thread_;
};

}  // namespace stanze::server
