#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "agents/runtime/event_loop.hpp"

// These set up what belongs to the whole process: signals, limits and the log.
namespace stanze::cli {

// For as long as the result is kept, Ctrl-C and its like stop the loop, for an orderly end.
[[nodiscard]] std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop);
[[nodiscard]] std::vector<std::shared_ptr<void>> on_stop_signals(agents::EventLoop& loop,
                                                                 const agents::Task& task);

// Raises the limit on open files, since each NPC takes a connection at both ends.
void allow_many_connections();

void log_to_standard_error(const std::string& level = "info");
void log_to_file(const std::filesystem::path& file);

}  // namespace stanze::cli
