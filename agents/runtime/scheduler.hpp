#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace stanze::agents {

using Clock = std::chrono::steady_clock;
using Task = std::function<void()>;

inline Clock::duration lasting(double seconds) {
    return std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds));
}

// Dropping or replacing a timer cancels its task.
using Timer = std::shared_ptr<void>;

// A scheduler tells the time, and runs tasks one at a time on one thread.
class Scheduler {
public:
    virtual ~Scheduler() = default;

    virtual Clock::time_point now() const = 0;
    virtual std::chrono::sys_seconds wall_time() const = 0;
    [[nodiscard]] virtual Timer after(Clock::duration delay, Task task) = 0;

    // This is the only call that other threads may make.
    virtual void post(Task task) = 0;
};

}  // namespace stanze::agents
