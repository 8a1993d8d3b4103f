#pragma once

#include <map>
#include <memory>

#include "agents/runtime/scheduler.hpp"

namespace stanze::tests {

// Time passes only when a test says so.
class ManualScheduler final : public agents::Scheduler {
public:
    agents::Clock::time_point now() const override { return now_; }

    std::chrono::sys_seconds wall_time() const override {
        return std::chrono::sys_seconds(
            std::chrono::floor<std::chrono::seconds>(now_.time_since_epoch()));
    }

    agents::Timer after(agents::Clock::duration delay, agents::Task task) override {
        auto timer = std::make_shared<bool>();
        tasks_.emplace(now_ + delay, [weak = std::weak_ptr(timer), task = std::move(task)] {
            if (!weak.expired()) {
                task();
            }
        });
        return timer;
    }

    void post(agents::Task task) override { tasks_.emplace(now_, std::move(task)); }

    void advance(agents::Clock::duration span = {}) {
        const auto end = now_ + span;
        while (!tasks_.empty() && tasks_.begin()->first <= end) {
            auto due = tasks_.extract(tasks_.begin());
            now_ = due.key();
            due.mapped()();
        }
        now_ = end;
    }

private:
    agents::Clock::time_point now_{std::chrono::hours(1)};
    std::multimap<agents::Clock::time_point, agents::Task> tasks_;
};

}  // namespace stanze::tests
