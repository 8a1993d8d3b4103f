#include "frontends/cli/hosting/misunderstood.hpp"

#include <iostream>

#include <fmt/core.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "schema/text/text.hpp"
#include "server/commands/misunderstood.hpp"

namespace stanze::cli {

void list_misunderstood(const MisunderstoodArguments& arguments) {
    const auto& [given, world] = arguments.server;
    if (given.empty() == world.empty()) {
        throw WrongCall(
            "Name the world that you have played, or the server's folder with --data DIR.");
    }
    const std::filesystem::path data =
        given.empty() ? folder_played_from(world) : std::filesystem::path(given);
    if (data.empty()) {
        throw Failure(fmt::format(
            R"({} has no saved game here. If "stanze serve" has hosted it, give --data DIR instead.)",
            world));
    }
    if (std::filesystem::exists(data)) {
        become_owner_of(data);
    }
    if (arguments.clears) {
        clear_misunderstood_in(data);
    }
    const Message answer = arguments.clears ? Message("misunderstood.cleared"_msg)
                                            : server::report_on(misunderstood_in(data));
    std::cout << text::printable(answer.in(in_english)) << '\n';
}

}  // namespace stanze::cli
