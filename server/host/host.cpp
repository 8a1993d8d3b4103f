#include "server/host/host.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "server/store/database_file.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr const char* invitation_request = "invitation";

}  // namespace

Host::Host(agents::EventLoop& loop, world::Game& game, std::span<const MindDescription> minds,
           const Options& options)
    : folder_(options.data_folder) {
    check_database(folder_.database_file(), game.identity());
    if (const auto* wishes = std::get_if<PrivateProsody::Options>(&options.xmpp)) {
        prosody_.emplace(loop, folder_.path(), *wishes);
    }

    folder_.create_if_missing();
    tables_ = std::make_unique<Tables>(folder_.database_file(), game.identity());
    if (prosody_) {
        tables_->set_home_domain(prosody_->domain());
        prosody_->start();
        prosody_->wait_until_ready();
    }
    const auto login =
        prosody_ ? prosody_->component_login() : std::get<xmpp::ComponentLogin>(options.xmpp);
    invitation_ = prosody_ ? prosody_->invitation() : Invitation{.component = login.domain};
    store_ = std::make_unique<SqliteStore>(loop, *tables_);
    link_ = std::make_unique<xmpp::ServerLink>(loop, login);
    switchboard_ = std::make_unique<xmpp::Switchboard>(*link_);
    service_ = std::make_unique<XmppService>(
        loop, *switchboard_, game, *store_,
        XmppService::Options{login.domain, options.commands_per_second, options.assets,
                             options.is_story});
    if (!loop.run_until([this] { return service_->is_up(); }, 5s)) {
        const auto& error = service_->last_error();
        throw Failure(
            error ? error->message
                  : fmt::format("The server at {} does not answer.", login.endpoint.to_string()));
    }

    for (const MindDescription& mind : minds) {
        wake(loop, mind);
    }
    // So that the first player is greeted; but nobody has to wait for a large cast.
    const auto is_awake = [](const Npc& npc) {
        return npc.session && npc.session->status() != agents::Session::Status::joining;
    };
    loop.run_until([&] { return std::ranges::all_of(npcs_, is_awake); }, 500ms);
    control_.emplace(loop, folder_.path(), [this](const std::string& request) {
        return request == invitation_request ? invitation_.to_string() : "";
    });
}

std::optional<std::string> Host::ask_for_invitation(const std::filesystem::path& data_folder) {
    return ControlSocket::ask(data_folder, invitation_request);
}

// On somebody else's server the accounts are not ours to make, so a mind lives in our own domain.
void Host::wake(agents::EventLoop& loop, const MindDescription& mind) {
    Npc& npc = npcs_.emplace_back();
    std::string jid = fmt::format("mind-{}@{}/stanze", npcs_.size(), invitation_.component);
    if (prosody_) {
        const xmpp::ClientLogin login = prosody_->login_for("mind " + mind.body.value);
        jid = login.jid;
        npc.own_link = std::make_unique<xmpp::ServerLink>(loop, login);
    }
    service_->addresses().entrust(mind.body, jid);
    agents::Session& session = npc.session.emplace(
        loop, npc.own_link ? *npc.own_link : switchboard_->extension(jid),
        agents::Session::Options{.component = invitation_.component, .is_patient = true});
    session.start(npc.mind.emplace(loop, session, mind, std::random_device{}()));
}

}  // namespace stanze::server
