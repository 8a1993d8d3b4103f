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
        deny("web.not_ours"_msg);
    }
    const WebAddress before = config.web_address();
    if (const Result<void> result = config.open_web(is_open); !result) {
        deny(Message::verbatim(result.error()));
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
    const bool opens = context.is_keyword(wish, "on");
    if (!wish.empty() && !opens && !context.is_keyword(wish, "off")) {
        deny("web.on_or_off"_msg);
    }
    if (!config.web_address) {
        deny(config.home_domain.empty() ? "web.needs_url"_msg : "web.switched_off"_msg);
    }
    if (!wish.empty()) {
        set_web_open(context, opens);
    }
    const WebAddress address = config.web_address();
    const bool can_open = address.reach == reaches::machine && !opens;
    context.answer("web.link"_msg, {{"link", config.web_link_with(context.access.main_token())},
                                    {"remark", remark_on(address, context.language)},
                                    {"closed", can_open},
                                    {"mod", context.typed("mod")}});
}

std::string remark_on(const WebAddress& address, Language language) {
    if (address.reach == reaches::network) {
        return in_words(language, "web.on_network"_msg);
    }
    return in_words(language,
                    address.reach == reaches::machine ? "web.on_machine"_msg : "web.anywhere"_msg);
}

}  // namespace stanze::server
