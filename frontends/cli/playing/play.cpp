#include <iostream>

#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/playing/joining.hpp"
#include "frontends/terminal/frontend.hpp"

namespace stanze::cli {

void play(const PlayArguments& arguments) {
    agents::EventLoop loop;
    with_session(loop, arguments, [&](agents::Session& session, const std::string& banner) {
        const auto signals = stop_on_signals(loop);
        const bool is_plain = arguments.plain || !terminal::has_full_screen();
        if (is_plain && !banner.empty()) {
            std::cout << banner << '\n' << std::flush;
        }
        const auto frontend = is_plain ? terminal::make_plain_frontend(loop, session)
                                       : terminal::make_full_screen_frontend(loop, session, banner);
        session.start(*frontend);
        loop.run();
        if (is_plain && session.was_turned_away()) {
            throw Failure("The server has ended this session.");  // The reason is printed already.
        }
    });
}

}  // namespace stanze::cli
