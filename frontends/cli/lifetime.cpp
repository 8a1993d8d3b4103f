#include "frontends/cli/lifetime.hpp"

#include <csignal>

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace stanze::cli {
namespace {

void log_to(spdlog::sink_ptr sink) {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("stanze", std::move(sink)));
    spdlog::set_pattern("%Y-%m-%d %T %l: %v");
    spdlog::flush_on(spdlog::level::info);
}

}  // namespace

std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop) {
    const auto stop = [&loop] { loop.stop(); };
    return {loop.on_signal(SIGINT, stop), loop.on_signal(SIGTERM, stop)};
}

void log_to_standard_error() {
    log_to(std::make_shared<spdlog::sinks::stderr_sink_mt>());
}

void log_to_file(const std::filesystem::path& file) {
    log_to(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.string(), /*truncate=*/true));
}

}  // namespace stanze::cli
