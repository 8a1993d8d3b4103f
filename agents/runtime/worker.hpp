#pragma once

#include <functional>
#include <memory>

#include "agents/runtime/scheduler.hpp"

namespace stanze::agents {

// A worker runs jobs that would hold up the scheduler, in order, on a thread of its own. Its
// destructor waits for the job under way, and drops the other jobs and all follow-ups.
class Worker {
public:
    // A job must not throw. It may return a follow-up, which runs on the scheduler's thread.
    using Job = std::function<Task()>;

    explicit Worker(Scheduler& scheduler);
    ~Worker();

    void run(Job job);

private:
    struct Pool;

    Scheduler& scheduler_;
    std::shared_ptr<Pool> pool_;
};

}  // namespace stanze::agents
