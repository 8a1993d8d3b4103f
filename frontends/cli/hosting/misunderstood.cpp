#include "frontends/cli/hosting/misunderstood.hpp"

#include <fmt/core.h>

#include "frontends/cli/hosting/control.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "schema/protocol/codec.hpp"
#include "server/host/host.hpp"
#include "server/store/misunderstood_lines.hpp"

namespace stanze::cli {
namespace {

std::optional<std::string> ask_about_misunderstood(const std::filesystem::path& data,
                                                   const char* arguments) {
    return server::ControlSocket::ask(
        data, fmt::format("{} misunderstood{}", server::Host::moderation_request, arguments));
}

}  // namespace

std::vector<world::MisunderstandingCount> misunderstood_in(const std::filesystem::path& data) {
    ask_about_misunderstood(data, "");  // A running server then writes what it has put off.
    return server::misunderstandings_in(data / server::DataFolder::database_name);
}

void clear_misunderstood_in(const std::filesystem::path& data) {
    if (const auto reply = ask_about_misunderstood(data, " clear")) {
        const auto answer = protocol::decode_update(*reply);
        if (!answer || answer->events.empty()) {
            throw Failure(no_answer);
        }
        if (answer->events.back().kind == EventKind::refusal) {
            throw Failure(answer->events.back().text);
        }
        return;
    }
    const server::DataFolder locked(data);
    server::clear_misunderstandings_in(locked.database_file());
}

std::filesystem::path folder_played_from(const std::string& world) {
    std::filesystem::path folder;
    try {
        folder = usual_folder_of(LoadedWorld(world)).path;
    } catch (const Failure&) {
        // A world that is being edited may have faults.
        const auto known = folders_played_from(world);
        if (known.empty()) {
            throw;
        }
        folder = known.front();
    }
    return std::filesystem::exists(folder / server::DataFolder::database_name)
               ? folder
               : std::filesystem::path();
}

}  // namespace stanze::cli
