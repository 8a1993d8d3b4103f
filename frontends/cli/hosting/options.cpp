#include "frontends/cli/hosting/options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/checks.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

xmpp::ComponentLogin component_login(const ServeArguments& arguments) {
    const std::vector<HostAndPort> nodes = checked_endpoints(arguments.connect);
    xmpp::ComponentLogin login{.endpoint = nodes.front(),
                               .domain = checked_domain(arguments.component),
                               .spares = {nodes.begin() + 1, nodes.end()}};
    login.secret = text::trimmed(text::printable(agents::read_file(arguments.secret_file)));
    if (login.secret.empty()) {
        throw Failure(fmt::format("{} holds no secret.", arguments.secret_file));
    }
    return login;
}

std::map<std::string, std::string> portals_of(const ServeArguments& arguments) {
    std::map<std::string, std::string> portals;
    for (const std::string& given : arguments.portals) {
        const std::size_t sign = given.rfind('=');
        if (sign == std::string::npos || sign == 0) {
            throw WrongCall("--portal takes NAME=DOMAIN, as in harbour=harbour.example.org.");
        }
        const std::string peer = checked_domain(text::single_line(given.substr(sign + 1)));
        if (peer == checked_domain(arguments.component) ||
            !portals.emplace(text::single_line(given.substr(0, sign)), peer).second) {
            throw WrongCall(fmt::format("--portal {}: a portal leads to one other coordinator.",
                                        text::single_line(given)));
        }
    }
    return portals;
}

}  // namespace

server::Host::Options host_options(const HostingArguments& arguments) {
    server::PrivateProsody::Options prosody{.port = arguments.port,
                                            .commands_per_second = arguments.max_rate};
    if (arguments.domain) {
        prosody.domain = checked_domain(*arguments.domain);
    }
    if (arguments.listen) {
        prosody.listen_address =
            arguments.listen->empty() ? server::every_address : *arguments.listen;
    }
    if (!arguments.address.empty()) {
        const bool is_ipv6 = std::ranges::count(arguments.address, ':') > 1;
        prosody.public_hostname = is_ipv6
                                      ? checked_endpoints({arguments.address + ":1"}).front().host
                                      : checked_domain(arguments.address);
    }
    return {arguments.data,
            prosody,
            {.commands_per_second = arguments.max_rate,
             .has_lobby = arguments.lobby,
             .most_spectators = arguments.max_spectators,
             .most_signups = arguments.max_rate == 0 ? 0 : arguments.max_signups}};
}

server::Host::Options serve_options(const ServeArguments& arguments) {
    server::Host::Options options = host_options(arguments.hosting);
    if (!arguments.certificate.empty()) {
        std::get<server::PrivateProsody::Options>(options.xmpp).chat_port = {
            arguments.chat_port.value_or(server::ChatPort::standard), arguments.certificate,
            arguments.key};
    }
    if (!arguments.component.empty()) {
        options.xmpp = component_login(arguments);
    }
    options.rules.portals = portals_of(arguments);
    options.runs_minds = !arguments.no_minds;
    options.metrics_port = arguments.metrics_port;
    return options;
}

}  // namespace stanze::cli
