#include "server/xmpp/agent_endpoint.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/codec.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {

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
    const auto* hello = std::get_if<Hello>(&*request);
    if (hello != nullptr && !context_.addresses.admit(jid, *hello)) {
        deliver(std::array{jid}, {.events = {refusal(fmt::format(
                                      "This world has no NPC \"{}\" with that key.",
                                      text::head(hello->body.value, limits::name_characters)))},
                                  .bye = true});
        return;
    }
    Caller caller = context_.addresses.caller(EndpointKind::agent, jid);
    if (hello != nullptr) {
        presentations_.open(jid, hello->draws);
        caller.wants_actions = hello->actions;
        caller.client = clients_[jid] = hello->client;
        caller.name = hello->name.empty() ? caller.name : hello->name;
        context_.coordinator.open(caller, hello->resume);
    } else if (!clients_.contains(jid)) {
        deliver(std::array{jid}, {.again = true});
    } else if (auto* order = std::get_if<Order>(&*request)) {
        caller.client = clients_.at(jid);
        context_.coordinator.submit(caller, std::move(*order));
    } else if (auto* memo = std::get_if<Memo>(&*request)) {
        context_.coordinator.keep(caller, std::move(*memo));
    } else if (const auto update = assets_.answer(caller.address, std::get<Fetch>(*request))) {
        deliver(std::array{jid}, *update);
    }
}

void AgentEndpoint::deliver(std::span<const std::string> jids, const Update& update) {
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
