// Commands for looking after a server.

#include <iostream>

#include <fmt/core.h>

#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/playing/joining.hpp"
#include "schema/text/text.hpp"
#include "server/host/backup.hpp"

namespace stanze::cli {

void show_status(const ServerArguments& arguments) {
    const std::string answer = ask_server(arguments, server::Host::status_request);
    const auto [word, rest] = text::first_word(answer);
    if (word.empty()) {
        throw Failure("The server did not answer. It may be of an older version.");
    }
    std::cout << text::printable(rest) << '\n';
    if (word != server::Host::success) {
        throw Failure("Nobody can play until that is mended.");
    }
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
