#include <iostream>
#include <utility>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/commands/link_text.hpp"
#include "frontends/cli/hosting/browser_handover.hpp"
#include "frontends/cli/hosting/joining.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "schema/protocol/web_link.hpp"
#include "server/host/host.hpp"
#include "server/host/probes.hpp"

namespace stanze::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto time_between_checks = 250ms;
constexpr auto time_for_a_browser = 10s;

std::string personal_link(const WebAddress& address, const Invitation& invitation,
                          const agents::JoinDetails& details) {
    std::string link = web_link(address, invitation);
    link = with_link_field(std::move(link), "user", xmpp::node_of(details.login.jid));
    link = with_link_field(std::move(link), "key", details.login.password);
    if (const std::string& language = details.options.language.choice; !language.empty()) {
        link = with_link_field(std::move(link), "language", language);
    }
    return with_link_field(std::move(link), "name", details.options.name);
}

// Shows the link for friends whenever it changes, and helps if no browser comes.
class WebConsole {
public:
    WebConsole(agents::EventLoop& loop, const HostedGame& game, BrowserHandover& handover)
        : loop_(loop),
          game_(game),
          handover_(handover),
          deadline_(loop.now() + time_for_a_browser) {}

    void show(const WebAddress& address, const Invitation& invitation) {
        if (std::string link = web_link(address, invitation); link != shown_link_) {
            std::cout << "web " << link << '\n'
                      << remarks_and_code(address, link, R"(type "@mod web on" in the game)")
                      << std::flush;
            shown_link_ = std::move(link);
        }
    }

    void keep_looking() {
        const bool is_overdue = handover_.has_browser_failed() || loop_.now() > deadline_;
        if (is_overdue && !handover_.is_done() && !std::exchange(has_advised_, true)) {
            std::cout << "No browser has opened. To play as the host, open this address in one on "
                         "this machine. It works once:\n  "
                      << handover_.one_time_url() << '\n'
                      << std::flush;
        }
        if (game_.host != nullptr) {
            show(game_.host->web_address().value_or(WebAddress{}), game_.host->invitation());
        } else if (handover_.is_done()) {
            next_look_ = loop_.after(time_between_checks, [this] { loop_.stop(); });
            return;
        }
        next_look_ = loop_.after(time_between_checks, [this] { keep_looking(); });
    }

private:
    agents::EventLoop& loop_;
    const HostedGame& game_;
    BrowserHandover& handover_;
    agents::Clock::time_point deadline_;
    agents::Timer next_look_;
    std::string shown_link_;
    bool has_advised_ = false;
};

}  // namespace

void play_in_browser(const PlayArguments& arguments) {
    if (!wants_to_host(arguments)) {
        throw WrongCall("\"stanze web\" takes a world. To join somebody else's, open their link.");
    }
    agents::EventLoop loop;
    host_for(loop, arguments, [&](const HostedGame& game) {
        const auto site = game.host != nullptr
                              ? game.host->web_addresses()
                              : server::Host::ask_for_web_addresses(game.data_folder);
        if (!site) {
            throw Failure(
                "This world is already hosted without a page for browsers. Stop that "
                "server, and try again.");
        }
        const agents::JoinDetails details = join_details_for(arguments, game.invitation);
        server::try_login(loop, details.login);
        details.when_joined();

        const auto signals = stop_on_signals(loop);
        BrowserHandover handover(loop, personal_link(site->local, game.invitation, details));
        WebConsole console(loop, game, handover);
        console.show(site->shared, game.invitation);
        std::cout << (game.host != nullptr
                          ? "The game runs until you press Ctrl-C here.\n"
                          : "The game is running already, so this only opens it.\n")
                  << std::flush;
        handover.open_browser();
        console.keep_looking();
        loop.run();
    });
}

}  // namespace stanze::cli
