#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "agents/runtime/scheduler.hpp"
#include "server/games/outbox.hpp"
#include "server/sessions/caller.hpp"
#include "server/state/presence.hpp"
#include "world/input.hpp"

namespace stanze::server {

// Holds one request to the coordinator, from when it is queued until it is finished.
struct Job {
    enum class Kind : std::uint8_t { open, resume, order, memo, close, moderation };

    Kind kind;
    Caller caller;
    Order order;
    Memo memo;
    Reply reply;  // Moderation comes through no connection, and is answered here.
    // The order's input is read once, unless its user is moved before it is carried out.
    std::optional<world::ParsedInput> parsed;
    Position parsed_in;
    bool is_paused = false;  // The line is partly carried out.
};

// Keeps a queue for each account, and empties it no faster than the rate limit allows. Coming and
// going queue up with the orders, which keeps all three in order and lets none of them flood a
// room. The rate is charged by work: a long or heavy step puts off the account's next.
class Inbox {
public:
    struct Step {
        // An unfinished job is given again after others have had their turn.
        bool is_finished = true;
        // The step costs so many commands, beyond the one that each job costs.
        std::size_t extra_work = 0;
    };
    using Worker = std::function<Step(Job&)>;

    // A rate of 0 lifts the limit.
    Inbox(agents::Scheduler& scheduler, unsigned jobs_per_second, Worker worker);

    // Returns false if the queue is full.
    [[nodiscard]] bool push(Job job);

    // Drops the connection's jobs that have not begun.
    void cancel(const std::string& address, const Connection& connection);

private:
    struct Lane {
        std::deque<Job> waiting;
        std::optional<Job> begun;
        agents::Clock::time_point paid_until;  // A job may run up to a second ahead of this.
        agents::Timer timer;
        bool is_resting = false;  // It does nothing until its timer runs out.
    };

    void drain(const std::string& address);
    bool can_pay(const std::string& address, Lane& lane);
    void wake(const std::string& address, Lane& lane, agents::Clock::duration delay);

    agents::Scheduler& scheduler_;
    agents::Clock::duration cost_;
    Worker worker_;
    std::unordered_map<std::string, Lane> lanes_;
};

}  // namespace stanze::server
