#pragma once

#include <functional>
#include <memory>

#include "agents/runtime/scheduler.hpp"

namespace stanze::agents {

// A thread for what would hold up the scheduler's. Its end waits for the job under way, and drops
// the others and all sequels.
class Worker {
public:
    // It must not throw. What it returns is its sequel, which runs on the scheduler's thread.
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
