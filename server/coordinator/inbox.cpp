#include "server/coordinator/inbox.hpp"

#include <algorithm>

#include "schema/limits.hpp"

namespace stanze::server {
namespace {

constexpr agents::Clock::duration second = std::chrono::seconds(1);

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
            std::ranges::find(lane.waiting.rbegin(), lane.waiting.rend(), job.caller.screen,
                              [](const Job& other) { return other.caller.screen; });
        if (last != lane.waiting.rend() && last->kind == Job::Kind::close) {
            return true;
        }
    } else if (cost_.count() > 0 && lane.waiting.size() >= limits::queued_commands) {
        return false;
    }
    const bool is_idle = lane.waiting.empty() && !lane.begun;
    lane.waiting.push_back(std::move(job));
    if (is_idle) {
        drain(address);
    }
    return true;
}

void Inbox::cancel(const std::string& address, const Screen& screen) {
    if (const auto lane = lanes_.find(address); lane != lanes_.end()) {
        std::erase_if(lane->second.waiting,
                      [&](const Job& job) { return job.caller.screen == screen; });
    }
}

void Inbox::drain(const std::string& address) {
    Lane& lane = lanes_.at(address);
    const auto now = scheduler_.now();
    while (lane.begun || !lane.waiting.empty()) {
        if (!lane.begun) {
            if (lane.waiting.front().kind != Job::Kind::close) {
                const auto paid_until = std::max(lane.paid_until, now) + cost_;
                if (paid_until > now + second) {
                    wake(address, lane, paid_until - now - second);
                    return;
                }
                lane.paid_until = paid_until;
            }
            lane.begun = std::move(lane.waiting.front());
            lane.waiting.pop_front();
        }
        if (!worker_(*lane.begun)) {
            wake(address, lane, {});
            return;
        }
        lane.begun.reset();
    }
    if (lane.paid_until > now) {
        wake(address, lane, lane.paid_until - now);
    } else {
        lanes_.erase(address);
    }
}

void Inbox::wake(const std::string& address, Lane& lane, agents::Clock::duration delay) {
    lane.timer = scheduler_.after(delay, [this, address] { drain(address); });
}

}  // namespace stanze::server
