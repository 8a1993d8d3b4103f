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

// Commits on a thread of its own, so that the games never wait for the disk.
class SqliteStore final : public Store {
public:
    SqliteStore(agents::Scheduler& scheduler, Tables& tables);

    Saved load(GameId game) override { return tables_.load(game); }
    void commit(Writes writes, Done done) override;

private:
    void work(const std::stop_token& stop);

    agents::Scheduler& scheduler_;
    Tables& tables_;
    std::shared_ptr<Done> done_ = std::make_shared<Done>();  // Shared, to notice our own end.
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Writes> waiting_;
    std::jthread thread_;
};

}  // namespace stanze::server
