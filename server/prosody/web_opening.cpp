#include "server/prosody/web_opening.hpp"

#include <chrono>
#include <fstream>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "server/log/log.hpp"
#include "server/prosody/ports.hpp"

namespace stanze::server {
namespace {

constexpr std::chrono::hours longest_break{12};
constexpr std::chrono::minutes time_between_touches{1};

}  // namespace

std::string WebOpening::address_to_reopen() const {
    std::error_code missing;
    const auto last_run = std::filesystem::last_write_time(file_, missing);
    if (missing) {
        return {};
    }
    const auto age = std::filesystem::file_time_type::clock::now() - last_run;
    std::string address;
    std::ifstream(file_) >> address;
    const bool is_recent = age > -time_between_touches && age < longest_break;
    return is_recent && address == local_network_address() ? address : "";
}

bool WebOpening::is_remembered() const {
    std::error_code unreadable;
    return std::filesystem::exists(file_, unreadable);
}

void WebOpening::remember(const std::string& address) {
    try {
        agents::replace_file(file_, address + '\n');
        keep_fresh();
    } catch (const Failure& failure) {
        log_warning(fmt::format("{} A restart will close the game to phones.", failure.what()));
    }
}

void WebOpening::forget() {
    next_touch_.reset();
    if (std::error_code error; !std::filesystem::remove(file_, error) && error) {
        log_warning(fmt::format("Cannot delete {}, so a restart may open the game to phones: {}.",
                                file_.string(), error.message()));
    }
}

void WebOpening::keep_fresh() {
    next_touch_ = loop_.after(time_between_touches, [this] {
        std::error_code ignored;  // The opening then only runs out sooner.
        std::filesystem::last_write_time(file_, std::filesystem::file_time_type::clock::now(),
                                         ignored);
        keep_fresh();
    });
}

}  // namespace stanze::server
