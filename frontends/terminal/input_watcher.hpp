#pragma once

#include <memory>
#include <semaphore>
#include <thread>

#include "agents/runtime/files.hpp"
#include "agents/runtime/scheduler.hpp"

namespace stanze::terminal {

// Says when standard input can be read. The event loop cannot: it refuses files, and would make a
// terminal non-blocking for the output and for the shell as well.
class InputWatcher {
public:
    InputWatcher(agents::Scheduler& scheduler, agents::Task on_readable);
    InputWatcher(const InputWatcher&) = delete;
    InputWatcher& operator=(const InputWatcher&) = delete;
    ~InputWatcher();

    // The task runs once after each call.
    void watch() { wanted_.release(); }

private:
    void wait_for_input();

    agents::Scheduler& scheduler_;
    std::shared_ptr<agents::Task> on_readable_;
    agents::FileDescriptor stop_;
    std::counting_semaphore<> wanted_{0};
    std::jthread thread_;
};

}  // namespace stanze::terminal
