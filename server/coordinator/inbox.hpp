#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "agents/runtime/scheduler.hpp"
#include "server/coordinator/ledger.hpp"

namespace stanze::server {

struct Job {
    enum class Kind : std::uint8_t { open, resume, order, memo, close, moderation };

    Kind kind;
    Caller caller;
    Order order;
    Memo memo;
    Reply reply;  // For moderation, which comes through no screen.
};

// A queue for each account, emptied no faster than the rate limit allows. Coming and going queue
// up with the orders, which keeps all three in order and lets none of them flood a room.
class Inbox {
public:
    // False if the job is unfinished: it is given again after others have had their turn.
    using Worker = std::function<bool(const Job&)>;

    // A rate of 0 lifts the limit.
    Inbox(agents::Scheduler& scheduler, unsigned jobs_per_second, Worker worker);

    // False if the queue is full.
    [[nodiscard]] bool push(Job job);

    // Drops the screen's jobs that have not begun.
    void cancel(const std::string& address, const Screen& screen);

private:
    struct Lane {
        std::deque<Job> waiting;
        std::optional<Job> begun;
        agents::Clock::time_point paid_until;  // A job may run up to a second ahead of this.
        agents::Timer timer;
    };

    void drain(const std::string& address);
    void wake(const std::string& address, Lane& lane, agents::Clock::duration delay);

    agents::Scheduler& scheduler_;
    agents::Clock::duration cost_;
    Worker worker_;
    std::unordered_map<std::string, Lane> lanes_;
};

}  // namespace stanze::server
