#pragma once

#include <map>
#include <memory>

#include "agents/runtime/scheduler.hpp"

namespace stanze::agents {

// This scheduler is for simulations and tests. Its time passes only in advance().
class ManualScheduler final : public Scheduler {
public:
    explicit ManualScheduler(
        std::chrono::sys_seconds start = std::chrono::sys_seconds(std::chrono::hours(1)))
        : now_(start.time_since_epoch()) {}

    Clock::time_point now() const override { return now_; }

    std::chrono::sys_seconds wall_time() const override {
        return std::chrono::sys_seconds(
            std::chrono::floor<std::chrono::seconds>(now_.time_since_epoch()));
    }

    Timer after(Clock::duration delay, Task task) override {
        auto timer = std::make_shared<bool>();
        tasks_.emplace(now_ + delay, [weak = std::weak_ptr(timer), task = std::move(task)] {
            if (!weak.expired()) {
                task();
            }
        });
        return timer;
    }

    void post(Task task) override { tasks_.emplace(now_, std::move(task)); }

    void advance(Clock::duration span = {}) {
        const auto end = now_ + span;
        while (!tasks_.empty() && tasks_.begin()->first <= end) {
            auto due = tasks_.extract(tasks_.begin());
            now_ = due.key();
            due.mapped()();
        }
        now_ = end;
    }

private:
    Clock::time_point now_;
    std::multimap<Clock::time_point, Task> tasks_;
};

}  // namespace stanze::agents
