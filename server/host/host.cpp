#include "server/host/host.hpp"

#include <sstream>

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/protocol/web_link.hpp"
#include "schema/text/text.hpp"
#include "server/host/status.hpp"
#include "server/store/database_file.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr const char* invitation_request = "invitation";
constexpr const char* web_request = "web";
constexpr std::size_t mark_characters = 12;

}  // namespace

Host::Host(agents::EventLoop& loop, HostedWorld hosted_world, const Options& options)
    : loop_(loop), hosted_world_(std::move(hosted_world)), folder_(options.data_folder) {
    world::Game& game = *hosted_world_.open_game;
    DataFolder::check(folder_.path());
    check_database(folder_.database_file(), game.identity());
    if (const auto* wishes = std::get_if<PrivateProsody::Options>(&options.xmpp)) {
        prosody_.emplace(loop, folder_.path(), *wishes);
    }
    if (const auto port = usable_port(loopback, options.metrics_port.value_or(0), "--metrics");
        !port) {
        throw Failure(port.error());
    }

    folder_.prepare();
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
    multiplexer_ = std::make_unique<xmpp::LinkMultiplexer>(*link_);
    if (!options.web_url.empty()) {
        outside_page_ = {options.web_url, reaches::internet, options.rules.anonymous_domain};
    }
    service_ = std::make_unique<XmppService>(
        loop, *multiplexer_, game, *store_,
        XmppService::Options{login.domain, config_for(options), hosted_world_.assets});
    if (!loop.run_until([this] { return service_->is_up(); }, 5s)) {
        const auto& error = service_->last_error();
        throw Failure(
            error ? error->message
                  : fmt::format("The server at {} does not answer.", login.endpoint.to_string()));
    }

    const NpcRunner::Connector connect = [this, runs_minds = options.runs_minds](
                                             GameId id, const EntityId& body) {
        return runs_minds || id != open_game ? std::optional(link_for(id, body)) : std::nullopt;
    };
    npcs_ = std::make_unique<NpcRunner>(loop, *service_, bodies_of(game), folder_.secret(),
                                        invitation_.component, connect);
    // The NPCs should be there to greet the first player, but nobody has to wait for many of them.
    loop.run_until([this] { return npcs_->is_awake(); }, 500ms);
    if (options.read_again) {
        reloader_.emplace(loop, coordinator(), hosted_world_, options.read_again, [this] {
            service_->replace_assets(hosted_world_.assets);
            npcs_->set_bodies(bodies_of(*hosted_world_.open_game));
        });
        if (options.watches) {
            reloader_->watch();
        }
    }
    control_.emplace(loop, folder_.path(), [this](const std::string& request, const auto& send) {
        answer(request, send);
    });
    if (options.metrics_port) {
        metrics_.emplace(loop, *options.metrics_port,
                         [this](const auto& request) { return metrics_for(request); });
    }
}

ServerConfig Host::config_for(const Options& options) {
    ServerConfig config = options.rules;
    config.game_info = hosted_world_.game_info;
    config.survives_faults = true;
    config.portal_mark =
        agents::derived_word(folder_.secret(), "portal mark").substr(0, mark_characters);
    if (invitation_.server) {
        config.home_domain = invitation_.server->domain;
        config.first_token = invitation_.server->token;
        config.invitation_with = [this](const std::string& token) {
            return invitation_with(token).to_string();
        };
    }
    if (web_address()) {
        config.web_address = [this] { return web_address().value_or(WebAddress{}); };
        config.web_link_with = [this](const std::string& token) {
            return web_link(web_address().value_or(WebAddress{}), invitation_with(token));
        };
    }
    if (prosody_ && prosody_->web_site()) {
        config.open_web = [&prosody = *prosody_](bool is_open) {
            return prosody.open_web(is_open);
        };
    }
    return config;
}

std::optional<WebAddress> Host::web_address() const {
    const std::optional<WebAddresses> site = web_addresses();
    return site ? site->shared : outside_page_;
}

std::optional<Host::WebAddresses> Host::web_addresses() const {
    const auto site = prosody_ ? prosody_->web_site() : std::nullopt;
    return site ? std::optional(WebAddresses{site->address(), site->local_address()})
                : std::nullopt;
}

LoopbackHttp::Answer Host::metrics_for(const LoopbackHttp::Request& request) const {
    if (request.target != "/metrics") {
        return {.text = "Ask for /metrics.\n"};
    }
    return {.is_found = true,
            .text = Status(*service_).as_metrics(),
            .content_type = "text/plain; version=0.0.4; charset=utf-8"};
}

void Host::wind_down() {
    const auto is_done = std::make_shared<bool>(false);
    service_->wind_down([is_done] { *is_done = true; });
    loop_.run_until([&] { return *is_done; }, 5s);
}

std::string Host::status() const {
    const Status status(*service_);
    const std::optional<WebAddress> web = web_address();
    return fmt::format("{} {}{:<29} {}\n{:<29} {}\n{}",
                       status.troubles().empty() ? success : failure, status.as_text(),
                       "Link for browsers", web ? web_link(*web, invitation()) : "none",
                       "Invitation", invitation().to_string(), text::join(status.troubles(), "\n"));
}

Invitation Host::invitation() const {
    return invitation_with(service_->coordinator().state().access.main_token());
}

Invitation Host::invitation_with(const std::string& token) const {
    Invitation invitation = invitation_;
    if (invitation.server) {
        invitation.server->token = token;
    }
    return invitation;
}

void Host::answer(const std::string& request, const ControlSocket::Answer& send) {
    const auto [word, rest] = text::first_word(request);
    if (word == moderation_request) {
        coordinator().moderate("", std::string(rest),
                               [send](const Update& update) { send(protocol::encode(update)); });
    } else if (word == reload_request && reloader_) {
        reloader_->reload([send](const Result<std::string>& report) {
            send(fmt::format("{} {}", report ? success : failure,
                             report ? *report : report.error()));
        });
    } else if (word == status_request) {
        send(status());
    } else if (word == minds_request) {
        send(npcs_->states(std::string(rest)));
    } else if (word == web_request) {
        const auto site = web_addresses();
        send(site ? fmt::format("{} {} {}", site->shared.url, site->shared.reach, site->local.url)
                  : "");
    } else if (word == keys_request) {
        send(npcs_->keys());
    } else {
        send(word == invitation_request ? invitation().to_string() : "");
    }
}

std::optional<std::string> Host::ask_for_invitation(const std::filesystem::path& data_folder) {
    return ControlSocket::ask(data_folder, invitation_request);
}

std::optional<Host::WebAddresses> Host::ask_for_web_addresses(
    const std::filesystem::path& data_folder) {
    std::istringstream words(ControlSocket::ask(data_folder, web_request).value_or(""));
    WebAddresses site;
    words >> site.shared.url >> site.shared.reach >> site.local.url;
    return words ? std::optional(site) : std::nullopt;
}

// On somebody else's server the accounts are not ours to make, and for a party it would take too
// long, so there a mind lives in our own domain.
NpcRunner::NpcLink Host::link_for(GameId game, const EntityId& body) {
    if (prosody_ && game == open_game) {
        const xmpp::ClientLogin login = prosody_->login_for("mind " + body.value);
        return {login.jid, std::make_shared<xmpp::ServerLink>(loop_, login)};
    }
    const std::string jid =
        fmt::format("mind-{}@{}/stanze",
                    text::folded(agents::derived_word("mind", Caller::address_of(body, game))),
                    invitation_.component);
    return {jid, multiplexer_->link_for(jid)};
}

}  // namespace stanze::server
