#pragma once

#include <memory>
#include <vector>

#include "agents/runtime/event_loop.hpp"

// These set up what belongs to the whole process: signals, limits and which program runs.
namespace stanze::cli {

// For as long as the result is kept, Ctrl-C and its like run the task, or else stop the loop.
[[nodiscard]] std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop,
                                                                 agents::Task task = {});

// Raises the limit on open files, since each NPC takes a connection at both ends.
void allow_many_connections();

// Replaces this process with another program of ours, which lies beside this one.
[[noreturn]] void become(std::string_view sibling, char** arguments);

}  // namespace stanze::cli
