#include "frontends/cli/playing/joining.hpp"

#include <cctype>
#include <cstdlib>

#include <fmt/core.h>

#include "agents/client/keyring.hpp"
#include "agents/runtime/folders.hpp"
#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/dns.hpp"
#include "agents/xmpp/jid.hpp"
#include "frontends/cli/hosting/editions.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::cli {
namespace {

std::string name_for(const PlayArguments& arguments, const agents::Keyring& keyring) {
    if (arguments.name) {
        return *arguments.name;
    }
    if (std::string usual = keyring.usual_name(); !usual.empty()) {
        return usual;
    }
    const char* login = std::getenv("USER");
    return login != nullptr && check_player_name(login) ? login : std::string(default_player_name);
}

xmpp::ClientLogin own_account(const PlayArguments& arguments, const Invitation& invitation) {
    const auto user = xmpp::prepared_node(xmpp::node_of(arguments.jid));
    if (!user) {
        throw WrongCall("--jid takes an address such as ada@example.org.");
    }
    const std::string domain = checked_domain(xmpp::domain_of(arguments.jid));
    const auto& server = invitation.server;
    const bool is_invited_there = server && server->domain == domain;
    std::vector<Endpoint> nodes = checked_endpoints(arguments.connect);
    if (nodes.empty()) {
        nodes =
            is_invited_there ? std::vector{server->endpoint} : xmpp::find_client_endpoints(domain);
    }
    return {.endpoint = nodes.front(),
            .jid = agents::with_own_resource(*user, domain),
            .password = read_password(fmt::format("Password for {}@{}: ", *user, domain)),
            .trust = is_invited_there ? xmpp::Trust::pinned(server->fingerprint)
                                      : xmpp::Trust::authorities(arguments.ca_file),
            .spares = {nodes.begin() + 1, nodes.end()}};
}

std::string address_for(const PlayArguments& arguments, const Invitation& invitation) {
    return arguments.jid.empty() ? xmpp::bare(ticket_for(arguments, invitation).login.jid)
                                 : text::folded(xmpp::bare(arguments.jid));
}

Invitation parse_invitation(const std::string& word) {
    const auto invitation = Invitation::parse(word);
    if (!invitation) {
        throw WrongCall(invitation.error());
    }
    return *invitation;
}

// In a data folder, it says which file was last played from there.
constexpr const char* source_file_name = "world.path";

std::string source_of(const std::string& world) {
    std::error_code unreadable;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(world_file(world)),
                                             unreadable);
}

// The file is not opened, since it may have been given a fault or another identity since.
std::optional<std::string> ask_whoever_plays(const std::string& world, const std::string& request) {
    const std::string source = source_of(world);
    std::error_code unreadable;
    for (const auto& folder :
         std::filesystem::directory_iterator(agents::user_data_folder() / "worlds", unreadable)) {
        const auto note = folder.path() / source_file_name;
        if (std::filesystem::exists(note, unreadable) && agents::read_file(note) == source) {
            if (auto answer = server::ControlSocket::ask(folder, request)) {
                return answer;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

// Readable, yet different for any two worlds.
std::filesystem::path usual_data_folder(const std::string& identity) {
    std::string name;
    for (const unsigned char c : identity.substr(0, 40)) {
        name += c < 0x80 && std::isalnum(c) != 0 ? static_cast<char>(std::tolower(c)) : '-';
    }
    return agents::user_data_folder() / "worlds" /
           fmt::format("{}.{}", name, agents::derived_word("world", identity).substr(0, 8));
}

std::string ask_server(const ServerArguments& server, const std::string& request) {
    if (server.data.empty() == server.world.empty()) {
        throw WrongCall(
            "Name the server's folder with --data DIR, or the world that you play with --world "
            "WORLD.");
    }
    if (auto answer =
            server.data.empty() ? ask_whoever_plays(server.world, request) : std::nullopt) {
        return std::move(*answer);
    }
    const std::filesystem::path data = server.data.empty()
                                           ? usual_data_folder(Playable(server.world).identity())
                                           : std::filesystem::path(server.data);
    auto answer = server::ControlSocket::ask(data, request);
    if (!answer) {
        throw Failure(fmt::format("No server is running on {}.", data.string()));
    }
    return std::move(*answer);
}

bool wants_to_host(const PlayArguments& arguments) {
    if (arguments.name) {
        check_name(*arguments.name);
    }
    const bool is_world = !Invitation::resembles(arguments.world_or_invitation);
    if (!is_world && arguments.has_hosting_option) {
        throw WrongCall("Options for hosting go with a world, not with an invitation.");
    }
    return is_world;
}

agents::Ticket ticket_for(const PlayArguments& arguments) {
    return ticket_for(arguments, parse_invitation(arguments.world_or_invitation));
}

agents::Ticket ticket_for(const PlayArguments& arguments, const Invitation& invitation) {
    if (!arguments.jid.empty()) {
        return {own_account(arguments, invitation),
                {invitation.component, arguments.name.value_or("")},
                nullptr,
                invitation.to_string()};
    }
    auto ticket = agents::invited_ticket(
        invitation,
        invitation.server ? name_for(arguments, agents::Keyring(*invitation.server)) : "");
    if (!ticket) {
        throw WrongCall(ticket.error());
    }
    return std::move(*ticket);
}

void host_for(agents::EventLoop& loop, const PlayArguments& arguments, const Guest& guest) {
    server::Host::Options options = host_options(arguments.hosting);
    auto playable = std::make_shared<const Playable>(arguments.world_or_invitation);
    if (options.data_folder.empty()) {
        options.data_folder = usual_data_folder(playable->identity());
        if (const auto running = server::Host::ask_for_invitation(options.data_folder);
            running && !arguments.has_hosting_option) {
            guest(parse_invitation(*running), /*is_host=*/false);
            return;
        }
    }
    server::Edition edition = first_edition(std::move(playable), arguments.hosting, options);
    log_to_standard_error();
    server::Host host(loop, std::move(edition), options);
    agents::replace_file(options.data_folder / source_file_name,
                         source_of(arguments.world_or_invitation));
    host.coordinator().house().owner = address_for(arguments, host.invitation());
    log_to_file(options.data_folder / "stanze.log");
    guest(host.invitation(), /*is_host=*/true);
    host.wind_down();
}

void with_session(agents::EventLoop& loop, const PlayArguments& arguments, const Visitor& visitor) {
    const auto join = [&](const agents::Ticket& ticket, const std::string& banner) {
        xmpp::ServerLink link(loop, ticket.login);
        agents::Session session(loop, link, ticket.options);
        session.when_joined(ticket.when_joined);
        visitor(session, banner);
        if (session.status() == agents::Session::Status::failed || session.was_turned_away()) {
            throw Failure(session.trouble());
        }
    };
    if (!wants_to_host(arguments)) {
        join(ticket_for(arguments), "");
        return;
    }
    host_for(loop, arguments, [&](const Invitation& invitation, bool is_host) {
        join(ticket_for(arguments, invitation),
             is_host ? "Invitation: " + invitation.to_string() : "");
    });
}

}  // namespace stanze::cli
