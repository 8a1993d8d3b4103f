#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "agents/runtime/event_loop.hpp"

namespace stanze::cli {

// For as long as the result is kept, Ctrl-C and its like stop the loop, for an orderly end.
[[nodiscard]] std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop);

void log_to_standard_error();
void log_to_file(const std::filesystem::path& file);

}  // namespace stanze::cli
