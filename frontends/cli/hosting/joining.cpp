#include "frontends/cli/hosting/joining.hpp"

#include <cstdlib>
#include <iostream>

#include "agents/client/password_store.hpp"
#include "agents/xmpp/jid.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/host_accounts.hpp"
#include "frontends/cli/hosting/options.hpp"
#include "frontends/cli/hosting/own_account.hpp"
#include "frontends/cli/hosting/process_setup.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "frontends/cli/hosting/start_host.hpp"
#include "frontends/cli/input/checks.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "server/log/log.hpp"

namespace stanze::cli {
namespace {

std::string name_for(const PlayArguments& arguments, const agents::PasswordStore& passwords) {
    if (arguments.name) {
        return *arguments.name;
    }
    if (std::string usual = passwords.usual_name(); !usual.empty()) {
        return usual;
    }
    const char* login = std::getenv("USER");
    return login != nullptr && check_player_name(login) ? login : std::string(default_player_name);
}

std::string address_for(const PlayArguments& arguments, const Invitation& invitation) {
    return arguments.jid.empty() ? xmpp::bare(join_details_for(arguments, invitation).login.jid)
                                 : text::folded(xmpp::bare(arguments.jid));
}

// Whoever hosts a world from a front-end is made an owner before anybody else can be.
std::string name_of_first_owner(server::Host& host) {
    for (const auto& [account, member] : host.coordinator().state().roster.all()) {
        if (member.rank == server::Rank::owner) {
            const std::string user = xmpp::node_of(member.address);
            return xmpp::prepared_node(member.name) == user ? member.name : user;
        }
    }
    return "";
}

}  // namespace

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

agents::JoinDetails join_details_for(const PlayArguments& arguments) {
    return join_details_for(arguments,
                            or_wrong_call(Invitation::parse(arguments.world_or_invitation)));
}

agents::JoinDetails join_details_for(const PlayArguments& arguments, const Invitation& invitation) {
    if (!arguments.jid.empty()) {
        return {own_account(arguments, invitation),
                {.component = invitation.component,
                 .name = arguments.name.value_or(""),
                 .invitation = invitation,
                 .language = agents::LanguageWish::of_this_user(arguments.language)},
                nullptr,
                invitation.to_string()};
    }
    agents::JoinDetails details = or_wrong_call(agents::details_for_invitation(
        invitation,
        invitation.server ? name_for(arguments, agents::PasswordStore(*invitation.server)) : ""));
    details.options.language = agents::LanguageWish::of_this_user(arguments.language);
    return details;
}

void host_for(agents::EventLoop& loop, const PlayArguments& arguments, const OnHosted& on_hosted) {
    server::Host::Options options = host_options(arguments.hosting);
    auto loaded = std::make_shared<const LoadedWorld>(arguments.world_or_invitation);
    if (options.data_folder.empty()) {
        const UsualFolder usual = usual_folder_of(*loaded);
        options.data_folder = usual.path;
        if (!usual.remark.empty()) {
            std::cerr << text::printable(usual.remark) << '\n';
        }
    }
    const std::filesystem::path& folder = options.data_folder;
    check_is_owner_of(folder);
    const bool may_join = arguments.hosting.data.empty() && !arguments.has_hosting_option;
    if (const auto running = may_join ? server::Host::ask_for_invitation(folder) : std::nullopt) {
        const Invitation invitation = or_wrong_call(Invitation::parse(*running));
        admit_host(loop, arguments, invitation, folder);
        on_hosted({invitation, folder});
        return;
    }
    server::log_to_standard_error();
    const auto host =
        start_host(loop, std::move(loaded), arguments.hosting, options, /*among_friends=*/true);
    const std::filesystem::path log = folder / "stanze.log";
    const bool was_played = std::filesystem::exists(log);
    begin_host_names(folder, was_played ? name_of_first_owner(*host) : "");
    server::log_to_file(log);
    admit_host(loop, arguments, host->invitation(), folder);
    host->coordinator().set_owner(address_for(arguments, host->invitation()));
    on_hosted({host->invitation(), folder, host.get()});
    host->wind_down();
}

void with_session(agents::EventLoop& loop, const PlayArguments& arguments,
                  const OnSession& on_session) {
    const auto join = [&](const agents::JoinDetails& details, const std::string& banner) {
        xmpp::ServerLink link(loop, details.login);
        agents::Session session(loop, link, details.options);
        session.when_joined(details.when_joined);
        on_session(session, banner);
        if (session.status() == agents::Session::Status::failed || session.was_turned_away()) {
            throw Failure(session.trouble());
        }
    };
    if (!wants_to_host(arguments)) {
        join(join_details_for(arguments), "");
        return;
    }
    host_for(loop, arguments, [&](const HostedGame& game) {
        join(join_details_for(arguments, game.invitation),
             game.host != nullptr ? game.invitation.to_string() : "");
    });
}

}  // namespace stanze::cli
