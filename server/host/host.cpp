#include "server/host/host.hpp"

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/text/text.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr const char* invitation_request = "invitation";

}  // namespace

Host::Host(agents::EventLoop& loop, world::Game& game, const Options& options)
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

    const Cast::Dialler dial = [this, &loop](const EntityId& body) { return line_for(loop, body); };
    cast_ = std::make_unique<Cast>(loop, *service_, game.bodies(), folder_.path() / "minds.secret",
                                   invitation_.component, options.runs_minds ? dial : nullptr);
    // So that the first player is greeted; but nobody has to wait for a large cast.
    loop.run_until([this] { return cast_->is_awake(); }, 500ms);
    control_.emplace(loop, folder_.path(),
                     [this](const std::string& request) { return answer(request); });
}

std::string Host::answer(const std::string& request) {
    if (request == minds_request) {
        return cast_->states();
    }
    if (request == keys_request) {
        return cast_->keys();
    }
    return request == invitation_request ? invitation_.to_string() : "";
}

std::optional<std::string> Host::ask_for_invitation(const std::filesystem::path& data_folder) {
    return ControlSocket::ask(data_folder, invitation_request);
}

// On somebody else's server the accounts are not ours to make, so a mind lives in our own domain.
Cast::Line Host::line_for(agents::EventLoop& loop, const EntityId& body) {
    if (prosody_) {
        const xmpp::ClientLogin login = prosody_->login_for("mind " + body.value);
        return {login.jid, std::make_shared<xmpp::ServerLink>(loop, login)};
    }
    const std::string jid =
        fmt::format("mind-{}@{}/stanze", text::folded(agents::derived_word("mind", body.value)),
                    invitation_.component);
    return {jid,
            {std::shared_ptr<void>(), &switchboard_->extension(jid)}};  // The switchboard owns it.
}

}  // namespace stanze::server
