#include "server/coordinator/inbox.hpp"

#include <algorithm>

#include "schema/limits.hpp"

namespace stanze::server {
namespace {

constexpr agents::Clock::duration second = std::chrono::seconds(1);

// After so long, other accounts get a turn.
constexpr agents::Clock::duration longest_turn = std::chrono::milliseconds(5);

// An account whose steps take longer than that gets a tenth of the server's time. The charge is
// capped, since the machine may have stalled by no fault of theirs.
constexpr int charge_for_time = 10;
constexpr agents::Clock::duration most_charge_for_time = 3 * second;

}  // namespace

Inbox::Inbox(agents::Scheduler& scheduler, unsigned jobs_per_second, Worker worker)
    : scheduler_(scheduler),
      cost_(jobs_per_second == 0 ? agents::Clock::duration{} : second / jobs_per_second),
      worker_(std::move(worker)) {}

bool Inbox::push(Job job) {
    const std::string address = job.caller.address;
    Lane& lane = lanes_[address];
    // Leaving is never refused, but one request to leave is enough.
    if (job.kind == Job::Kind::close) {
        const auto last =
            std::ranges::find(lane.waiting.rbegin(), lane.waiting.rend(), job.caller.connection,
                              [](const Job& other) { return other.caller.connection; });
        if (last != lane.waiting.rend() && last->kind == Job::Kind::close) {
            return true;
        }
    } else if (cost_.count() > 0 && lane.waiting.size() >= limits::queued_commands) {
        return false;
    }
    const bool is_idle = lane.waiting.empty() && !lane.begun && !lane.is_resting;
    lane.waiting.push_back(std::move(job));
    if (is_idle) {
        drain(address);
    }
    return true;
}

void Inbox::cancel(const std::string& address, const Connection& connection) {
    if (const auto lane = lanes_.find(address); lane != lanes_.end()) {
        std::erase_if(lane->second.waiting,
                      [&](const Job& job) { return job.caller.connection == connection; });
    }
}

void Inbox::drain(const std::string& address) {
    Lane& lane = lanes_.at(address);
    lane.is_resting = false;
    const auto start = scheduler_.now();
    auto now = start;
    while (lane.begun || !lane.waiting.empty()) {
        if (!can_pay(address, lane)) {
            return;
        }
        if (!lane.begun) {
            lane.begun = std::move(lane.waiting.front());
            lane.waiting.pop_front();
        }
        const auto before = now;
        const Step step = worker_(*lane.begun);
        now = scheduler_.now();
        const auto slow_time = cost_.count() > 0 && now - before > longest_turn
                                   ? now - before
                                   : agents::Clock::duration{};
        lane.paid_until = std::max(lane.paid_until, now) +
                          (cost_ * static_cast<agents::Clock::rep>(step.extra_work)) +
                          std::min(slow_time * charge_for_time, most_charge_for_time);
        if (step.is_finished) {
            lane.begun.reset();
        }
        if (!step.is_finished || now - start > longest_turn) {
            lane.is_resting = true;
            wake(address, lane, slow_time);
            return;
        }
    }
    if (lane.paid_until > now) {
        wake(address, lane, lane.paid_until - now);
    } else {
        lanes_.erase(address);
    }
}

// Pays for the next step, or else sets the timer for when it can. Leaving is free.
bool Inbox::can_pay(const std::string& address, Lane& lane) {
    if (cost_.count() == 0 || (!lane.begun && lane.waiting.front().kind == Job::Kind::close)) {
        return true;
    }
    const auto now = scheduler_.now();
    const auto paid_until =
        std::max(lane.paid_until, now) + (lane.begun ? agents::Clock::duration{} : cost_);
    if (paid_until > now + second) {
        wake(address, lane, paid_until - now - second);
        return false;
    }
    lane.paid_until = paid_until;
    return true;
}

void Inbox::wake(const std::string& address, Lane& lane, agents::Clock::duration delay) {
    lane.timer = scheduler_.after(delay, [this, address] { drain(address); });
}

}  // namespace stanze::server
