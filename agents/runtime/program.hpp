#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::agents {

// A shell command with a pipe at each end. Nothing here blocks, and its output is read only as fast
// as its lines are taken.
class Program {
public:
    // The task runs when there are lines to take, room to write, or an end.
    Program(EventLoop& loop, const std::string& command, Task on_change = {});
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    // False while it has much left to read.
    bool has_room() const;
    void write_line(const std::string& line);

    bool has_line() const;
    std::string take_line();

    // It has closed its output, and every line has been taken.
    bool has_ended() const;

    // Closes its input, and gives it a moment to end. Returns its status, or none if it was killed.
    std::optional<int> finish();

private:
    class Pipes;

    EventLoop& loop_;
    std::shared_ptr<Pipes> pipes_;
};

}  // namespace stanze::agents
