#include "frontends/cli/hosting/background_host.hpp"

#include <future>

#include "frontends/cli/hosting/joining.hpp"

namespace stanze::cli {

BackgroundHost::BackgroundHost(const PlayArguments& arguments, agents::Scheduler& players_loop) {
    std::promise<Invitation> opening;
    std::future<Invitation> opened = opening.get_future();
    thread_ =
        std::jthread([this, &arguments, &players_loop, opening = std::move(opening)]() mutable {
            bool is_open = false;
            try {
                host_for(loop_, arguments, [&](const Invitation& invitation, bool /*is_host*/) {
                    is_open = true;
                    opening.set_value(invitation);
                    loop_.run();
                });
            } catch (...) {
                if (is_open) {
                    players_loop.post(
                        [failure = std::current_exception()] { std::rethrow_exception(failure); });
                } else {
                    opening.set_exception(std::current_exception());
                }
            }
        });
    invitation_ = opened.get();
}

BackgroundHost::~BackgroundHost() {
    loop_.post([this] { loop_.stop(); });
}

}  // namespace stanze::cli
