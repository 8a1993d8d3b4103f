#include "server/log/log.hpp"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace stanze::server {
namespace {

void log_to(spdlog::sink_ptr sink) {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("stanze", std::move(sink)));
    spdlog::set_pattern("%Y-%m-%d %T %l: %v");
    spdlog::flush_on(spdlog::level::info);
}

}  // namespace

void log_debug(const std::string& message) {
    spdlog::debug(message);
}

void log_info(const std::string& message) {
    spdlog::info(message);
}

void log_warning(const std::string& message) {
    spdlog::warn(message);
}

void log_error(const std::string& message) {
    spdlog::error(message);
}

void log_to_standard_error(const std::string& level) {
    log_to(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    spdlog::set_level(spdlog::level::from_str(level));
}

void log_to_file(const std::filesystem::path& file) {
    log_to(std::make_shared<spdlog::sinks::basic_file_sink_mt>(file.string(), /*truncate=*/true));
}

}  // namespace stanze::server
