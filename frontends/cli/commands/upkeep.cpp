// These commands look after a server.

#include <iostream>

#include <fmt/core.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/control.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/input/checks.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"
#include "server/host/backup.hpp"
#include "server/host/host.hpp"

namespace stanze::cli {

void show_status(const ServerArguments& arguments) {
    const ServerReport report = ask_for_report(arguments, server::Host::status_request);
    std::cout << report.text << '\n';
    if (!report.is_success) {
        throw Failure("Nobody can play until that is mended.");
    }
}

void reload(const ServerArguments& arguments) {
    std::cout << ask_for_reload(arguments) << '\n';
}

void moderate(const ModArguments& arguments) {
    const Input line = or_wrong_call(cleaned(Line{
        fmt::format("{} {}", server::Host::moderation_request, text::join(arguments.words, " "))}));
    const auto answer =
        protocol::decode_update(ask_server(arguments.server, std::get<Line>(line).text));
    if (!answer || answer->events.empty()) {
        throw Failure(no_answer);
    }
    if (answer->events.back().kind == EventKind::refusal) {
        throw Failure(answer->events.back().text);
    }
    // A spreadsheet needs its line ends as they are, and its cells are printable already.
    if (const Event& last = answer->events.back();
        last.kind == EventKind::document && last.cue.ends_with(".csv")) {
        std::cout << last.text;
        return;
    }
    std::cout << text::printable(text_of(answer->events)) << '\n';
}

void back_up(const BackupArguments& arguments) {
    server::back_up(arguments.data, arguments.backup);
    std::cout << text::printable(fmt::format(
        "Backed up to {}. It holds the server's secrets, and not the world's own files.\n",
        arguments.backup));
}

void restore(const BackupArguments& arguments) {
    fill_for_owner(arguments.data, [&] { server::restore(arguments.backup, arguments.data); });
    std::cout << text::printable(fmt::format("Restored to {}.\n", arguments.data));
}

}  // namespace stanze::cli
