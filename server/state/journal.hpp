#pragma once

#include <tuple>

#include "server/store/records.hpp"

namespace stanze::server {

// Collects the writes for the next commit. Each owner of stored state is given the journal when it
// is made, and adds to it in the method that makes the change.
class Journal {
public:
    void add(Write write) {
        const auto* change = std::get_if<GameFact>(&write);
        bytes_ += change != nullptr && change->fact.value ? change->fact.value->size() : 0;
        writes_.push_back(std::move(write));
        is_due_ = true;
    }

    // Runs a task whose changes the next start would make again, such as fitting a game to an
    // edited world. They wait for another write, so that an idle server never needs its disk.
    void lazily(const auto& task) {
        const auto before = std::pair(is_due_, bytes_);
        task();
        std::tie(is_due_, bytes_) = before;
    }

    // Has the next commit take the lazy writes too, even if there are no others.
    void flush() { is_due_ = !writes_.empty(); }
    bool is_due() const { return is_due_; }

    // The rate limit charges a command for the bytes that it has read and the facts that it writes.
    void note_read(std::size_t bytes) { bytes_ += bytes; }
    std::size_t bytes() const { return bytes_; }

    // Returns nothing while all the writes are lazy.
    Writes take() {
        bytes_ = 0;
        return std::exchange(is_due_, false) ? std::exchange(writes_, {}) : Writes{};
    }
    void clear() { *this = {}; }

private:
    Writes writes_;
    std::size_t bytes_ = 0;
    bool is_due_ = false;
};

}  // namespace stanze::server
