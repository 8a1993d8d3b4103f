#include "server/store/sqlite_store.hpp"

#include <utility>

namespace stanze::server {

SqliteStore::SqliteStore(agents::Scheduler& scheduler, Tables& tables)
    : scheduler_(scheduler),
      tables_(tables),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void SqliteStore::commit(Writes writes, Done done) {
    *done_ = std::move(done);
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(writes);
    }
    wake_.notify_one();
}

void SqliteStore::lend(const std::function<void(Tables&)>& borrower) {
    const std::scoped_lock lock(tables_mutex_);
    borrower(tables_);
}

void SqliteStore::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return waiting_.has_value(); })) {
        const Writes writes = std::exchange(waiting_, std::nullopt).value_or(Writes{});
        lock.unlock();
        Result<void> result;
        lend([&](Tables& tables) { result = tables.commit(writes); });
        scheduler_.post([weak = std::weak_ptr(done_), result] {
            if (const auto done = weak.lock()) {
                std::exchange(*done, nullptr)(result);
            }
        });
        lock.lock();
    }
}

}  // namespace stanze::server
