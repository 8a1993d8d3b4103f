#include "agents/runtime/folders.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "schema/result.hpp"

namespace stanze::agents {
namespace {

namespace fs = std::filesystem;

fs::path user_folder(const char* variable, const char* within_home) {
    if (const char* given = std::getenv(variable); given != nullptr && *given == '/') {
        return fs::path(given) / "stanze";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return fs::path(home) / within_home / "stanze";
    }
    throw Failure(fmt::format("There is nowhere to keep your files; set HOME or {}.", variable));
}

}  // namespace

fs::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

fs::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

}  // namespace stanze::agents
