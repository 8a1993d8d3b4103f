#include <iostream>

#include "frontends/cli/joining.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/terminal/frontend.hpp"

namespace stanze::cli {
namespace {

void show_session(agents::EventLoop& loop, agents::Session& session, bool plain,
                  const std::string& banner) {
    const auto signals = stop_on_signals(loop);
    const bool is_plain = plain || !terminal::has_full_screen();
    if (is_plain && !banner.empty()) {
        std::cout << banner << '\n' << std::flush;
    }
    const auto frontend = is_plain ? terminal::make_plain_frontend(loop, session)
                                   : terminal::make_full_screen_frontend(loop, session, banner);
    session.start(*frontend);
    loop.run();
}

void join(agents::EventLoop& loop, const agents::Ticket& ticket, bool plain,
          const std::string& banner) {
    xmpp::ServerLink link(loop, ticket.login);
    agents::Session session(loop, link, ticket.options);
    session.when_joined(ticket.when_joined);
    show_session(loop, session, plain, banner);
    if (session.status() == agents::Session::Status::failed) {
        throw Failure(session.trouble());
    }
}

}  // namespace

void play(const PlayArguments& arguments) {
    agents::EventLoop loop;
    if (!wants_to_host(arguments)) {
        join(loop, ticket_for(arguments), arguments.plain, "");
        return;
    }
    host_for(loop, arguments, [&](const Invitation& invitation, bool is_host) {
        join(loop, ticket_for(arguments, invitation), arguments.plain,
             is_host ? "Invitation: " + invitation.to_string() : "");
    });
}

}  // namespace stanze::cli
