// stanze-gui: the same command line as stanze, in a program that links SDL.

#include <iostream>
#include <optional>

#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/parsing/command_line.hpp"
#include "frontends/cli/playing/background_host.hpp"
#include "frontends/cli/playing/joining.hpp"
#include "frontends/cli/window/editing.hpp"
#include "frontends/graphical/window.hpp"

namespace stanze::cli {
namespace {

agents::Ticket ticket_to(const PlayArguments& arguments, agents::EventLoop& loop) {
    if (!wants_to_host(arguments)) {
        return ticket_for(arguments);
    }
    const auto host = std::make_shared<BackgroundHost>(arguments, loop);
    agents::Ticket ticket = ticket_for(arguments, host->invitation());
    ticket.host = host;
    std::cout << "Invitation: " << ticket.invitation << '\n' << std::flush;
    return ticket;
}

void open_window(const PlayArguments& given) {
    agents::EventLoop loop;
    const auto signals = stop_on_signals(loop);
    if (!given.world_or_invitation.empty()) {
        graphical::play_in_window(loop, ticket_to(given, loop));
        return;
    }
    graphical::ask_in_window(
        loop, {folder_of_demo(), given.name.value_or("")}, [&](const graphical::Wish& wish) {
            PlayArguments arguments = given;
            arguments.world_or_invitation = wish.world_or_invitation;
            arguments.name = wish.name.empty() ? std::nullopt : std::optional(wish.name);
            if (wish.is_public) {
                arguments.hosting.listen = "";
            }
            return ticket_to(arguments, loop);
        });
}

}  // namespace
}  // namespace stanze::cli

int main(int count, char** arguments) {
    return stanze::cli::run(count, arguments, {stanze::cli::open_window, stanze::cli::open_editor});
}
