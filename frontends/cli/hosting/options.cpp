#include "frontends/cli/hosting/options.hpp"

#include <algorithm>
#include <iostream>
#include <regex>
#include <utility>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/input/checks.hpp"
#include "frontends/cli/input/paths.hpp"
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

// A browser writes its Origin in lower case and without the usual port, and so must this.
std::string checked_web_url(const std::string& url) {
    static const std::regex form(
        R"(https://(\[[0-9a-f:]+\]|[^/:@?#\s]+)(?::(\d{1,5}))?((?:/[\w~-][\w.~-]*)*)/?)",
        std::regex::icase);
    constexpr std::size_t most_characters = 500;
    constexpr int usual_port = 443;
    std::smatch parts;
    const bool fits = url.size() <= most_characters && std::regex_match(url, parts, form);
    const int port = fits && parts[2].matched ? std::stoi(parts[2]) : usual_port;
    if (!fits || port == 0 || !std::in_range<std::uint16_t>(port)) {
        throw WrongCall(
            "--web-url takes an https address with no ? or #, such as https://play.example.org/.");
    }
    const std::string host = parts[1];
    return fmt::format("https://{}{}{}/",
                       host.starts_with('[') ? text::folded(host) : checked_domain(host),
                       port == usual_port ? "" : fmt::format(":{}", port), parts[3].str());
}

std::string listen_address_of(const std::string& given) {
    return given.empty() ? server::every_address : given;
}

std::optional<server::WebOptions> web_options(const WebArguments& arguments) {
    if (arguments.is_off) {
        return std::nullopt;
    }
    server::WebOptions options{folder_of_page(), arguments.port,
                               arguments.listen ? listen_address_of(*arguments.listen) : "",
                               arguments.url.empty() ? "" : checked_web_url(arguments.url)};
    if (std::filesystem::exists(options.folder / "index.html")) {
        return options;
    }
    const std::string trouble =
        fmt::format("The browser client is not installed in {}. Build or install it{}.",
                    options.folder.string(), arguments.is_needed ? "" : ", or start with --no-web");
    if (arguments.is_needed || arguments.port || arguments.listen || !arguments.url.empty()) {
        throw Failure(trouble);
    }
    std::cerr << text::printable(trouble) << " Browsers cannot join for now.\n";
    return std::nullopt;
}

}  // namespace

server::Host::Options host_options(const HostingArguments& arguments) {
    server::PrivateProsody::Options prosody{.port = arguments.port,
                                            .commands_per_second = arguments.max_rate};
    if (arguments.domain) {
        prosody.domain = checked_domain(*arguments.domain);
    }
    if (arguments.listen) {
        prosody.listen_address = listen_address_of(*arguments.listen);
    }
    prosody.web = web_options(arguments.web);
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
    HostingArguments hosting = arguments.hosting;
    hosting.web.is_off = hosting.web.is_off || !arguments.component.empty();
    server::Host::Options options = host_options(hosting);
    if (!arguments.certificate.empty()) {
        std::get<server::PrivateProsody::Options>(options.xmpp).chat_port = {
            arguments.chat_port.value_or(server::ChatPort::standard), arguments.certificate,
            arguments.key};
    }
    if (!arguments.component.empty()) {
        options.xmpp = component_login(arguments);
        options.web_url = arguments.hosting.web.is_off || hosting.web.url.empty()
                              ? ""
                              : checked_web_url(hosting.web.url);
    }
    if (!arguments.anonymous_domain.empty()) {
        options.rules.anonymous_domain = checked_domain(arguments.anonymous_domain);
    }
    options.rules.portals = portals_of(arguments);
    options.runs_minds = !arguments.no_minds;
    options.metrics_port = arguments.metrics_port;
    return options;
}

}  // namespace stanze::cli
