#include "frontends/cli/hosting/own_account.hpp"

#include <iostream>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include "agents/client/join_details.hpp"
#include "agents/xmpp/dns.hpp"
#include "agents/xmpp/jid.hpp"
#include "frontends/cli/input/checks.hpp"
#include "frontends/cli/input/prompts.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

// No name is looked up, since the answer could be another by the time of connecting.
bool is_this_machine(const std::string& hostname) {
    in_addr address{};
    return hostname == "localhost" || hostname == "::1" ||
           (::inet_pton(AF_INET, hostname.c_str(), &address) == 1 &&
            ntohl(address.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET);
}

// Anybody can write an invitation, so the key in it says nothing about whose server that is.
void confirm_hostname(const HostAndPort& endpoint, const std::string& jid) {
    const std::string doubt = fmt::format(
        "The invitation would send the password of {} to {}, and nothing proves that the account "
        "is there.",
        jid, endpoint.host);
    if (::isatty(STDIN_FILENO) == 0) {
        throw Failure(fmt::format("{} If you know that it is, add: --connect {}", doubt,
                                  endpoint.to_string()));
    }
    std::cerr << doubt << "\nIf you know that it is, type that host's name: " << std::flush;
    if (text::folded(text::trimmed(read_line())) != text::folded(endpoint.host)) {
        throw Failure("The host was not confirmed, so nothing was sent.");
    }
}

}  // namespace

xmpp::ClientLogin own_account(const PlayArguments& arguments, const Invitation& invitation) {
    const auto user = xmpp::prepared_node(xmpp::node_of(arguments.jid));
    if (!user) {
        throw WrongCall("--jid takes an address such as ada@example.org.");
    }
    const std::string domain = checked_domain(xmpp::domain_of(arguments.jid));
    const std::string jid = fmt::format("{}@{}", *user, domain);
    const auto& server = invitation.server;
    const bool is_invited_there = server && server->domain == domain;

    std::vector<HostAndPort> nodes = checked_endpoints(arguments.connect);
    bool trusts_key = false;
    if (is_invited_there) {
        const bool is_own_server = !Invitation::resembles(arguments.world_or_invitation);
        const bool is_local = is_this_machine(domain) && is_this_machine(server->endpoint.host);
        trusts_key = is_own_server || is_local || !nodes.empty();
        if (!trusts_key && arguments.ca_file.empty()) {
            confirm_hostname(server->endpoint, jid);
            trusts_key = true;
        }
    }
    if (nodes.empty()) {
        nodes =
            is_invited_there ? std::vector{server->endpoint} : xmpp::find_client_endpoints(domain);
    }
    return {.endpoint = nodes.front(),
            .jid = agents::with_own_resource(*user, domain),
            .password = read_password(fmt::format("Password for {}: ", jid)),
            .trust = trusts_key && server ? xmpp::Trust::pinned(server->fingerprint)
                                          : xmpp::Trust::authorities(arguments.ca_file),
            .spares = {nodes.begin() + 1, nodes.end()}};
}

}  // namespace stanze::cli
