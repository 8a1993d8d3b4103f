#include "server/commands/web.hpp"

#include <memory>
#include <tuple>

#include "schema/protocol/web_link.hpp"

namespace stanze::server {
namespace {

void send_web_address(CommandContext& context, const WebAddress& address) {
    std::vector<Connection> connections;
    for (const OnlineUser* player : context.state.presence.players()) {
        std::ranges::copy_if(
            player->connections, std::back_inserter(connections),
            [](const Connection& any) { return any.endpoint() == EndpointKind::agent; });
    }
    context.outbox.send(std::move(connections), {.web = address});
}

// A command whose commit fails is reported as undone, and must not leave the game open.
void close_unless_stored(CommandContext& context) {
    const auto is_stored = std::make_shared<bool>(false);
    context.outbox.once_stored([is_stored] { *is_stored = true; });
    context.outbox.once_settled([is_stored, open_web = context.state.config.open_web] {
        if (!*is_stored) {
            std::ignore = open_web(/*is_open=*/false);
        }
    });
}

void set_web_open(CommandContext& context, bool is_open) {
    const ServerConfig& config = context.state.config;
    if (!config.open_web) {
        deny("Another server serves the page, so it cannot be opened or closed from here.");
    }
    const WebAddress before = config.web_address();
    if (const Result<void> result = config.open_web(is_open); !result) {
        deny("{}", result.error());
    }
    if (is_open && before.reach == reaches::machine) {
        close_unless_stored(context);
    }
    context.audit("web", nobody, is_open ? "on" : "off");
    if (const WebAddress after = config.web_address(); after != before) {
        send_web_address(context, after);
    }
}

}  // namespace

void switch_web(CommandContext& context, std::string_view wish) {
    const ServerConfig& config = context.state.config;
    if (!wish.empty() && wish != "on" && wish != "off") {
        deny("Add on or off, or nothing to see the link.");
    }
    if (!config.web_address) {
        deny("This server has no page for browsers. Start it {}.",
             config.home_domain.empty() ? "with --web-url" : "without --no-web");
    }
    if (!wish.empty()) {
        set_web_open(context, wish == "on");
    }
    const WebAddress address = config.web_address();
    const bool can_open = address.reach == reaches::machine && wish != "on";
    context.answer("The link for browsers:\n{}\n{}{}",
                   config.web_link_with(context.access.main_token()), remark_on(address),
                   can_open ? fmt::format(R"( "{} web on" lets in phones on the local network.)",
                                          context.typed("mod"))
                            : "");
}

const char* remark_on(const WebAddress& address) {
    if (address.reach == reaches::network) {
        return "It works on the local network. It is plain http, so others on that network can "
               "read or alter what is sent, and no rank counts there.";
    }
    return address.reach == reaches::machine ? "It works only on the machine that hosts the game."
                                             : "It works wherever that address can be reached.";
}

}  // namespace stanze::server
