#pragma once

#include <memory>
#include <vector>

#include "agents/runtime/event_loop.hpp"

// These set up what belongs to the whole process: signals and limits.
namespace stanze::cli {

// For as long as the result is kept, Ctrl-C and its like stop the loop, for an orderly end.
[[nodiscard]] std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop);
[[nodiscard]] std::vector<std::shared_ptr<void>> on_stop_signals(agents::EventLoop& loop,
                                                                 const agents::Task& task);

// Raises the limit on open files, since each NPC takes a connection at both ends.
void allow_many_connections();

}  // namespace stanze::cli
