#include <iostream>

#include <fmt/core.h>
#include <unistd.h>

#include "agents/runtime/files.hpp"
#include "frontends/cli/hosting.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/qr_code.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

xmpp::ComponentLogin component_login(const ServeArguments& arguments) {
    xmpp::ComponentLogin login{checked_endpoint(arguments.connect),
                               checked_domain(arguments.component)};
    login.secret = text::trimmed(text::printable(agents::read_file(arguments.secret_file)));
    if (login.secret.empty()) {
        throw Failure(fmt::format("{} holds no secret.", arguments.secret_file));
    }
    return login;
}

std::string shell_word(const std::string& word) {
    if (word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + '\'';
}

std::string how_to_join(const server::Host& host, const std::string& data_folder) {
    const Invitation invitation = host.invitation();
    std::string text = fmt::format(
        "\nFrom a terminal:\n  stanze play {} {}\n"
        "\nFrom any XMPP client:\n  join the group chat {}, where commands start with !\n"
        "  or write to {}\n",
        shell_word(invitation.to_string()),
        invitation.server ? "--as NAME" : "--jid YOU@YOUR.SERVER",
        protocol::group_chat_address(invitation.component),
        protocol::direct_chat_address(invitation.component));
    if (const auto& prosody = host.prosody(); prosody && invitation.server) {
        text += fmt::format(
            "  as NAME@{} on host {}, port {}\n"
            "  once you have made the account: stanze account add NAME --data {}\n"
            "  The certificate is self-signed ({}), with the fingerprints\n"
            "  SHA256:{}\n  SHA1:{}\n",
            prosody->domain(), invitation.server->endpoint.host, invitation.server->endpoint.port,
            shell_word(data_folder), prosody->certificate_file().string(),
            prosody->fingerprints().sha256, prosody->fingerprints().sha1);
    }
    const std::string room =
        fmt::format("xmpp:{}?join", protocol::group_chat_address(invitation.component));
    text +=
        fmt::format("\nTo moderate: stanze mod help --data {}\n\nFor a phone, {} as a QR code:\n",
                    shell_word(data_folder), room);
    return text::printable(text) + qr_code(room, /*in_colour=*/::isatty(STDOUT_FILENO) != 0);
}

}  // namespace

void serve(const ServeArguments& arguments) {
    server::Host::Options options = host_options(arguments.hosting);
    if (!arguments.component.empty()) {
        options.xmpp = component_login(arguments);
    }
    options.runs_minds = !arguments.no_minds;
    server::Edition edition =
        first_edition(std::make_shared<Playable>(arguments.world), arguments.hosting, options);
    log_to_standard_error();

    agents::EventLoop loop;
    server::Host host(loop, std::move(edition), options);
    const auto signals = stop_on_signals(loop);
    std::cout << "ready " << host.invitation().to_string() << '\n'
              << how_to_join(host, arguments.hosting.data) << std::flush;
    loop.run();
}

}  // namespace stanze::cli
