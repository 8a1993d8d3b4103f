#include <iostream>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/commands/solo.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/input/paths.hpp"
#include "frontends/terminal/frontend.hpp"

namespace stanze::cli {

void play(const PlayArguments& arguments) {
    if (arguments.solo) {
        play_solo(arguments);
        return;
    }
    agents::EventLoop loop;
    with_session(loop, arguments, [&](agents::Session& session, const std::string& banner) {
        const auto signals = stop_on_signals(loop);
        const bool is_plain = arguments.plain || !terminal::has_full_screen();
        if (is_plain && !banner.empty()) {
            std::cout << "Invitation: " << banner << '\n' << std::flush;
        }
        const auto frontend = is_plain
                                  ? terminal::make_plain_frontend(loop, session, !banner.empty())
                                  : terminal::make_full_screen_frontend(loop, session, banner);
        session.start(*frontend);
        loop.run();
        if (is_plain && session.was_turned_away()) {
            throw Failure("The server has ended this session.");  // The reason is printed already.
        }
    });
}

void play_demo(PlayArguments arguments) {
    arguments.world_or_invitation = folder_of_demo();
    if (arguments.world_or_invitation.empty()) {
        throw Failure("The example games are not installed beside this program.");
    }
    play(arguments);
}

}  // namespace stanze::cli
