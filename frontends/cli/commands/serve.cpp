#include <csignal>
#include <iostream>
#include <memory>

#include <fmt/core.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/commands/link_text.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/options.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/hosting/start_host.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/web_link.hpp"
#include "schema/result.hpp"
#include "schema/text/text.hpp"
#include "server/log/log.hpp"

namespace stanze::cli {
namespace {

std::string shell_word(const std::string& word) {
    if (word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) {
        return word;
    }
    return '\'' + text::filled(word, "'", R"('\'')") + '\'';
}

std::string how_to_join(server::Host& host, const std::string& data_folder) {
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
        const auto& chat = prosody->chat_port();
        text += fmt::format(
            "  as NAME@{} on host {}, port {}\n"
            "  once you have made the account: stanze account add NAME --data {}\n",
            prosody->domain(), invitation.server->endpoint.host,
            chat ? chat->number : invitation.server->endpoint.port, shell_word(data_folder));
        text += chat ? ""
                     : fmt::format(
                           "  The certificate is self-signed ({}), with the fingerprints\n"
                           "  SHA256:{}\n  SHA1:{}\n",
                           prosody->certificate_file().string(), prosody->fingerprints().sha256,
                           prosody->fingerprints().sha1);
    }
    text = text::printable(
        fmt::format("{}\nTo moderate: stanze mod help --data {}\n", text, shell_word(data_folder)));
    const std::optional<WebAddress> web = host.web_address();
    // One code is enough, and the browser's needs no account.
    if (!web || web->reach == reaches::machine) {
        const std::string room =
            fmt::format("xmpp:{}?join", protocol::group_chat_address(invitation.component));
        text +=
            fmt::format("\nFor a phone's chat client, {} as a QR code:\n{}", room, qr_code(room));
    }
    if (!web) {
        return text;
    }
    const std::string link = web_link(*web, invitation);
    return fmt::format(
        "web {0}\n\nFrom a browser, with nothing to install:\n  {0}\n{1}{2}", link,
        remarks_and_code(*web, link, "run: stanze mod web on --data " + shell_word(data_folder)),
        text);
}

// Without a certificate, a hang-up means that the terminal has gone, and is not caught.
std::shared_ptr<void> renew_on_hang_up(agents::EventLoop& loop, server::Host& host) {
    auto& prosody = host.prosody();
    if (!prosody || !prosody->chat_port()) {
        return nullptr;
    }
    return loop.on_signal(SIGHUP, [&prosody = *prosody] {
        const Result<void> result = prosody.reload_certificate();
        if (result) {
            server::log_info("The certificate has been read again.");
        } else {
            server::log_error(fmt::format("{} The old certificate stays in use.", result.error()));
        }
    });
}

}  // namespace

void serve(const ServeArguments& arguments) {
    const server::Host::Options options = serve_options(arguments);
    become_owner_of(options.data_folder);
    server::log_to_standard_error(arguments.log_level);

    agents::EventLoop loop;
    const auto started = start_host(loop, std::make_shared<LoadedWorld>(arguments.world),
                                    arguments.hosting, options, /*among_friends=*/false);
    server::Host& host = *started;
    const auto signals = stop_on_signals(loop);
    const auto renewal = renew_on_hang_up(loop, host);
    std::cout << "ready " << host.invitation().to_string() << '\n'
              << how_to_join(host, arguments.hosting.data) << std::flush;
    server::log_info(
        fmt::format("Serving \"{}\" as {}.",
                    text::single_line(host.coordinator().games().open_game_itself().title()),
                    host.invitation().component));
    loop.run();
    host.wind_down();
    server::log_info("Stopped.");
}

}  // namespace stanze::cli
