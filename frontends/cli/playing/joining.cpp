#include "frontends/cli/playing/joining.hpp"

#include <cstdlib>
#include <iostream>

#include <fmt/core.h>

#include "agents/client/keyring.hpp"
#include "agents/xmpp/jid.hpp"
#include "frontends/cli/hosting/editions.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "frontends/cli/inputs.hpp"
#include "frontends/cli/lifetime.hpp"
#include "frontends/cli/playing/host_accounts.hpp"
#include "frontends/cli/playing/own_account.hpp"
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

std::string address_for(const PlayArguments& arguments, const Invitation& invitation) {
    return arguments.jid.empty() ? xmpp::bare(ticket_for(arguments, invitation).login.jid)
                                 : text::folded(xmpp::bare(arguments.jid));
}

// The file is not opened, since it may have been given a fault or another identity since.
std::optional<std::string> ask_whoever_plays(const std::string& world, const std::string& request) {
    for (const std::filesystem::path& folder : folders_played_from(world)) {
        if (auto answer = server::ControlSocket::ask(folder, request)) {
            return answer;
        }
    }
    return std::nullopt;
}

// Whoever hosts a world from a front-end is made an owner before anybody else can be.
std::string name_of_first_owner(server::Host& host) {
    for (const auto& [account, member] : host.coordinator().house().roster.all()) {
        if (member.rank == server::Rank::owner) {
            const std::string user = xmpp::node_of(member.address);
            return xmpp::prepared_node(member.name) == user ? member.name : user;
        }
    }
    return "";
}

}  // namespace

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
                                           ? usual_folder_of(Playable(server.world)).path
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
    return ticket_for(arguments, checked_invitation(arguments.world_or_invitation));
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
        const UsualFolder usual = usual_folder_of(*playable);
        options.data_folder = usual.path;
        if (!usual.remark.empty()) {
            std::cerr << text::printable(usual.remark) << '\n';
        }
    }
    const std::filesystem::path& folder = options.data_folder;
    check_is_owner_of(folder);
    const bool may_join = arguments.hosting.data.empty() && !arguments.has_hosting_option;
    if (const auto running = may_join ? server::Host::ask_for_invitation(folder) : std::nullopt) {
        const Invitation invitation = checked_invitation(*running);
        admit_host(loop, arguments, invitation, folder);
        guest(invitation, /*is_host=*/false);
        return;
    }
    log_to_standard_error();
    const auto host =
        start_host(loop, std::move(playable), arguments.hosting, options, /*among_friends=*/true);
    const std::filesystem::path log = folder / "stanze.log";
    const bool was_played = std::filesystem::exists(log);
    begin_host_names(folder, was_played ? name_of_first_owner(*host) : "");
    log_to_file(log);
    admit_host(loop, arguments, host->invitation(), folder);
    host->coordinator().house().owner = address_for(arguments, host->invitation());
    guest(host->invitation(), /*is_host=*/true);
    host->wind_down();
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
