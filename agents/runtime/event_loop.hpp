#pragma once

#include <memory>

#include "agents/runtime/scheduler.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming)
}

namespace stanze::agents {

// This is the scheduler that runs in real time, and it also serves sockets and signals. It must
// outlive all that uses it.
class EventLoop final : public Scheduler {
public:
    EventLoop();
    ~EventLoop() override;

    Clock::time_point now() const override { return Clock::now(); }
    std::chrono::sys_seconds wall_time() const override;
    Timer after(Clock::duration delay, Task task) override;
    void post(Task task) override;

    // Runs the task at each such signal, for as long as the result is kept.
    [[nodiscard]] std::shared_ptr<void> on_signal(int signal, Task task);

    // An exception that a task throws comes out of the call that is running the loop. run_until
    // returns false if its patience ran out first.
    void run();
    void stop();
    bool run_until(const std::function<bool()>& is_done, Clock::duration patience);
    void run_for(Clock::duration time) {
        run_until([] { return false; }, time);
    }

    boost::asio::io_context& context() { return *context_; }

private:
    std::unique_ptr<boost::asio::io_context> context_;
};

}  // namespace stanze::agents
