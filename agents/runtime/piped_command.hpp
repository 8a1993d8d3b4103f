#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/runtime/event_loop.hpp"

namespace stanze::agents {

// This runs a shell command, and exchanges lines with it through pipes. Only finish() blocks, and
// the command's output is read only as fast as its lines are taken.
class PipedCommand {
public:
    // The task runs when there are lines to take, room to write, or an end.
    PipedCommand(EventLoop& loop, const std::string& command, Task on_change = {});
    PipedCommand(const PipedCommand&) = delete;
    PipedCommand& operator=(const PipedCommand&) = delete;
    ~PipedCommand();

    // Returns false while the command has much left to read.
    bool has_room() const;
    void write_line(const std::string& line);

    bool has_line() const;
    std::string take_line();

    // Returns true once it has closed its output, and every line has been taken.
    bool has_ended() const;

    // Closes its input, and gives it a moment to end. Returns its status, or none if it was killed.
    std::optional<int> finish();

private:
    class Pipes;

    EventLoop& loop_;
    std::shared_ptr<Pipes> pipes_;
};

}  // namespace stanze::agents
