#include "frontends/cli/hosting/control.hpp"

#include <fmt/core.h>

#include "frontends/cli/hosting/saved_games.hpp"
#include "schema/text/text.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {
namespace {

// The file is not opened, since it may have been given a fault or another identity since.
std::optional<std::string> ask_whoever_plays(const std::string& world, const std::string& request) {
    for (const std::filesystem::path& folder : folders_played_from(world)) {
        if (auto answer = server::ControlSocket::ask(folder, request)) {
            return answer;
        }
    }
    return std::nullopt;
}

}  // namespace

std::string ask_server(const ServerArguments& server, const std::string& request) {
    if (server.data.empty() == server.world.empty()) {
        throw WrongCall(
            "Name the server's folder with --data DIR, or the world that you play with --world "
            "WORLD.");
    }
    if (auto answer =
            server.data.empty() ? ask_whoever_plays(server.world, request) : std::nullopt) {
        return std::move(*answer);
    }
    const std::filesystem::path data = server.data.empty()
                                           ? usual_folder_of(LoadedWorld(server.world)).path
                                           : std::filesystem::path(server.data);
    auto answer = server::ControlSocket::ask(data, request);
    if (!answer) {
        throw Failure(fmt::format("No server is running on {}.", data.string()));
    }
    return std::move(*answer);
}

ServerReport ask_for_report(const ServerArguments& server, const std::string& request) {
    const std::string answer = ask_server(server, request);
    const auto [word, rest] = text::first_word(answer);
    if (word.empty()) {
        throw Failure(no_answer);
    }
    return {word == server::Host::success, text::printable(rest)};
}

std::string ask_for_reload(const ServerArguments& server) {
    ServerReport report = ask_for_report(server, server::Host::reload_request);
    if (!report.is_success) {
        throw Failure(report.text);
    }
    return std::move(report.text);
}

}  // namespace stanze::cli
