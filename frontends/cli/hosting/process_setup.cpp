#include "frontends/cli/hosting/process_setup.hpp"

#include <algorithm>
#include <csignal>

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

namespace stanze::cli {
namespace {

void log_to(spdlog::sink_ptr sink) {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("stanze", std::move(sink)));
    spdlog::set_pattern("%Y-%m-%d %T %l: %v");
    spdlog::flush_on(spdlog::level::info);
}

}  // namespace

std::vector<std::shared_ptr<void>> stop_on_signals(agents::EventLoop& loop) {
    return on_stop_signals(loop, [&loop] { loop.stop(); });
}

std::vector<std::shared_ptr<void>> on_stop_signals(agents::EventLoop& loop,
                                                   const agents::Task& task) {
    return {loop.on_signal(SIGINT, task), loop.on_signal(SIGTERM, task)};
}

void allow_many_connections() {
    constexpr rlim_t plenty = 65'536;
    if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, plenty));
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

void log_to_standard_error(const std::string& level) {
    log_to(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    spdlog::set_level(spdlog::level::from_str(level));
}

void log_to_file(const std::filesystem::path& file) {
    log_to(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.string(), /*truncate=*/true));
}

}  // namespace stanze::cli
