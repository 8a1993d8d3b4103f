#include "server/xmpp/agent_endpoint.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "server/assets/avatar_catalogue.hpp"
#include "server/state/overheard.hpp"

namespace stanze::server {
namespace {

Message objection_to_new_name(const Roster& roster, const std::string& name) {
    return objection_to_name(name).value_or(
        roster.is_taken(name) ? Message("player_name.taken"_msg, {{"name", name}}) : Message());
}

void strip_rank(Update& update) {
    update.overview.reset();
    if (update.standing) {
        update.standing->rank.clear();
    }
}

}  // namespace

AgentEndpoint::AgentEndpoint(const EndpointContext& context, AssetService assets)
    : context_(context),
      assets_(std::move(assets)),
      own_address_(protocol::direct_chat_address(context.component)) {}

void AgentEndpoint::on_payload(const xmpp::Element& message, const xmpp::Element& payload) {
    auto request = protocol::decode_request(payload.text);
    if (!request) {
        context_.sender.send(xmpp::error_for(message, "modify", "bad-request", request.error()));
        return;
    }
    const std::string& jid = message["from"];
    if (const auto* hello = std::get_if<Hello>(&*request)) {
        on_hello(jid, *hello);
        return;
    }
    Caller caller = context_.addresses.caller(EndpointKind::agent, jid);
    if (const auto* fetch = std::get_if<Fetch>(&*request)) {
        on_fetch(caller, *fetch);
    } else if (const auto* question = std::get_if<PreviewRequest>(&*request)) {
        on_preview(caller, *question);
    } else if (!clients_.contains(jid)) {
        deliver(std::array{jid}, {.again = true});
    } else if (auto* order = std::get_if<Order>(&*request)) {
        caller.client = clients_.at(jid);
        context_.coordinator.submit(caller, std::move(*order));
    } else {
        context_.coordinator.keep(caller, std::get<Memo>(std::move(*request)));
    }
}

void AgentEndpoint::on_hello(const std::string& jid, const Hello& hello) {
    if (!context_.addresses.admit(jid, hello)) {
        deliver(std::array{jid}, {.events = {refusal(fmt::format(
                                      "This world has no NPC \"{}\" with that key.",
                                      text::head(hello.body.value, limits::name_characters)))},
                                  .bye = true});
        return;
    }
    context_.addresses.set_guest(jid, guest_address(jid, hello.guest));
    Caller caller = context_.addresses.caller(EndpointKind::agent, jid);
    presentations_.open(jid, hello.draws);
    caller.wants_actions = hello.actions;
    caller.client = clients_[jid] = hello.client;
    caller.name = hello.name.empty() ? caller.name : hello.name;
    caller.avatar = hello.avatar;
    caller.wish = {hello.language, hello.locales};
    context_.coordinator.open(caller, hello.resume);
}

// A fetch can overtake the refusal of the hello before it, so it is checked by itself.
void AgentEndpoint::on_fetch(const Caller& caller, const Fetch& fetch) {
    const std::array jid{caller.connection.jid()};
    const bool is_kept_out = context_.state().presence.on(caller.connection) == nullptr &&
                             caller.body.empty() && objection_to(caller.address);
    if (!clients_.contains(jid.front()) && (is_kept_out || !shows_an_avatar(fetch.hash))) {
        deliver(jid, {.again = true});
    } else if (const auto update =
                   is_kept_out ? std::nullopt : assets_.answer(caller.address, fetch)) {
        deliver(jid, *update);
    }
}

void AgentEndpoint::on_preview(const Caller& caller, const PreviewRequest& question) {
    if (!assets_.admit(caller.address)) {
        return;
    }
    const std::array jid{caller.connection.jid()};
    const std::string address = guest_address(jid.front(), question.guest).value_or(caller.address);
    const ServerState& state = context_.state();
    const Language language =
        state.language_of(state.roster.find(address), {question.language, question.locales});
    if (const auto objection = objection_to(address)) {
        deliver(jid, {.events = {objection->in(language)}, .bye = true});
        return;
    }
    Preview preview{.title = context_.coordinator.games().title(language),
                    .avatars = avatars(),
                    .language = language.code(),
                    .languages = state.language_codes()};
    for (Costume& costume : preview.avatars.costumes) {
        costume.label = state.config.game_info.name_of_avatar(costume.id, language);
    }
    if (const Member* member = state.roster.find(address)) {
        preview.name = member->name;
    } else if (!question.name.empty()) {
        preview.objection = objection_to_new_name(state.roster, question.name).in(language);
    } else if (auto& costumes = preview.avatars.costumes; !costumes.empty()) {
        // A page suggests the first, so newcomers who do not choose still look different.
        const auto first = static_cast<std::ptrdiff_t>(newcomers_++ % costumes.size());
        std::ranges::rotate(costumes, costumes.begin() + first);
    }
    deliver(jid, {.preview = std::move(preview)});
}

std::optional<Telling> AgentEndpoint::objection_to(const std::string& address) const {
    const ServerState& state = context_.state();
    return address == state.config.owner ? std::nullopt : state.objection_to(address);
}

// An account that has a password is the same player anyway, and must not be able to shed a ban.
std::optional<std::string> AgentEndpoint::guest_address(const std::string& jid,
                                                        const std::string& secret) const {
    const std::string& domain = context_.state().config.anonymous_domain;
    if (secret.empty() || domain.empty() || xmpp::domain_of(jid) != domain) {
        return std::nullopt;
    }
    return AddressBook::address_of_guest(secret, domain);
}

Catalogue AgentEndpoint::avatars() const {
    return avatar_catalogue(context_.state().config.game_info.avatars, assets_.catalogue());
}

bool AgentEndpoint::shows_an_avatar(const std::string& hash) const {
    return !hash.empty() && std::ranges::count(avatars().assets, hash, &AssetEntry::hash) > 0;
}

void AgentEndpoint::deliver(std::span<const std::string> jids, const Update& update) {
    const auto& web_address = context_.state().config.web_address;
    const bool gets_address = update.welcome && !update.welcome->briefing && web_address;
    const bool needs_rank = update.overview || (update.standing && !update.standing->rank.empty());
    if (!gets_address && !needs_rank) {
        present(jids, update);
        return;
    }
    for (const std::string& jid : jids) {
        Update own = update;
        if (gets_address) {
            own.web = web_address();
        }
        if (is_overheard(jid)) {
            strip_rank(own);
        }
        present(std::array{jid}, own);
    }
}

void AgentEndpoint::present(std::span<const std::string> jids, const Update& update) {
    presentations_.deliver(jids, update,
                           [this](auto some, const Update& shown) { send(some, shown); });
}

// It sends headlines, which servers neither archive nor copy to an account's other clients.
void AgentEndpoint::send(std::span<const std::string> jids, const Update& update) {
    const std::string text = text_of(update.events);
    const std::string json = protocol::encode(update);
    const auto bodies = text::pieces(text, limits::stanza_piece_bytes);
    const auto payloads = text::pieces(json, limits::stanza_piece_bytes);
    for (std::size_t part = 0; part < std::max(bodies.size(), payloads.size()); ++part) {
        xmpp::Element message = xmpp::stanza("message", "headline", own_address_, "");
        if (part < bodies.size()) {
            message.children.push_back(xmpp::text_element("body", std::string(bodies[part])));
        }
        if (part < payloads.size()) {
            message.children.push_back(
                xmpp::payload(std::string(payloads[part]), part + 1 < payloads.size()));
        }
        context_.sender.send(message, jids);
    }
}

// This comes after the commit, by when the same client may have said hello again.
void AgentEndpoint::closed(const std::string& jid) {
    if (context_.state().presence.on({EndpointKind::agent, jid}) == nullptr) {
        clients_.erase(jid);
        presentations_.close(jid);
        context_.addresses.set_guest(jid, std::nullopt);
    }
}

void AgentEndpoint::ask_for_new_greetings() {
    clients_.clear();
    std::vector<std::string> jids;
    for (const auto& [connection, address] : context_.state().presence.connections()) {
        if (connection.endpoint() == EndpointKind::agent) {
            jids.push_back(connection.jid());
        }
    }
    deliver(jids, {.again = true});
}

}  // namespace stanze::server
