#include "server/faces/xmpp_service.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/faces/requests.hpp"

namespace stanze::server {
namespace {

bool is_direct_chat(const std::string& node) {
    return node == protocol::direct_chat_node || node.empty();
}

}  // namespace

XmppService::XmppService(agents::Scheduler& scheduler, xmpp::Link& link, world::Game& game,
                         Store& store, const Options& options)
    : game_(game),
      coordinator_(scheduler, game, store, *this, options.commands_per_second),
      context_{coordinator_, link, addresses_, options.component, options.is_story},
      agents_(context_, AssetDesk(scheduler, options.assets)),
      direct_chat_(context_),
      group_chat_(context_),
      watchdog_(scheduler, context_) {
    link.start(*this);
}

void XmppService::on_link_up() {
    is_up_ = true;
    if (std::exchange(has_been_up_, true)) {
        spdlog::info("The link to the XMPP server is back.");
    }
    agents_.ask_for_new_greetings();
    coordinator_.refresh();
    watchdog_.start();
}

void XmppService::on_link_down(const xmpp::LinkError& error) {
    if (error.is_permanent) {
        throw Failure(error.message);
    }
    if (std::exchange(is_up_, false)) {
        spdlog::warn("{} Trying again.", error.message);
    }
    last_error_ = error;
    watchdog_.stop();
}

void XmppService::on_stanza(const xmpp::Element& stanza) {
    watchdog_.observe(stanza);
    // Answering from an address outside the component would make the server close the stream.
    if (stanza["type"] == "error" || stanza["from"].empty() ||
        xmpp::domain_of(stanza["to"]) != context_.component) {
        return;
    }
    const std::string node = xmpp::node_of(stanza["to"]);
    if (xmpp::is_request(stanza)) {
        context_.link.send(
            reply_to_request(stanza, game_.title(), group_chat_.is_joined(stanza["from"])));
    } else if (stanza.name == "presence") {
        on_presence(stanza, node);
    } else if (stanza.name == "message") {
        on_message(stanza, node);
    }
}

void XmppService::on_presence(const xmpp::Element& presence, const std::string& node) {
    const std::string& type = presence["type"];
    const std::string& jid = presence["from"];
    const bool is_group_chat = node == protocol::group_chat_node;
    if (type == "unavailable" && is_group_chat) {
        coordinator_.close(addresses_.caller(Door::group_chat, jid));
    } else if (type == "unavailable" && is_direct_chat(node)) {
        coordinator_.close(addresses_.caller(Door::agent, jid));
        coordinator_.close(addresses_.caller(Door::direct_chat, jid));
    } else if (is_direct_chat(node)) {
        direct_chat_.on_presence(presence);
    } else if (type.empty() && is_group_chat) {
        group_chat_.on_presence(presence);
    } else if (type == "subscribe" || type == "probe") {
        context_.link.send(
            xmpp::stanza("presence", "unsubscribed", xmpp::bare(presence["to"]), jid));
    } else if (type.empty()) {
        context_.link.send(xmpp::error_for(
            presence, "cancel", "item-not-found",
            "The only room here is " + protocol::group_chat_address(context_.component) + '.'));
    }
}

void XmppService::on_message(const xmpp::Element& message, const std::string& node) {
    const xmpp::Element* payload = xmpp::payload_of(message);
    const xmpp::Element* body = message.find("body");
    if (!is_direct_chat(node) && node != protocol::group_chat_node) {
        context_.link.send(xmpp::error_for(
            message, "cancel", "item-not-found",
            "To play, write to " + protocol::direct_chat_address(context_.component) + '.'));
    } else if (is_direct_chat(node) && payload != nullptr) {
        agents_.on_payload(message, *payload);
    } else if (is_direct_chat(node) && body != nullptr) {
        direct_chat_.on_message(message["from"], body->text);
    } else if (body != nullptr) {
        group_chat_.on_message(message, body->text);
    } else if (message.find("subject") != nullptr) {
        context_.link.send(
            xmpp::error_for(message, "auth", "forbidden", "The subject is the room's name."));
    }
}

void XmppService::deliver(std::span<const Screen> screens, const Update& update) {
    std::vector<std::string> agents;
    for (const auto& [door, jid] : screens) {
        switch (door) {
            case Door::agent:
                agents.push_back(jid);
                break;
            case Door::direct_chat:
                direct_chat_.deliver(jid, update);
                break;
            case Door::group_chat:
                group_chat_.deliver(jid, update);
                break;
        }
    }
    if (!agents.empty()) {
        agents_.deliver(agents, update);
    }
}

void XmppService::closed(const Screen& screen) {
    if (screen.door == Door::agent) {
        agents_.closed(screen.jid);
    } else if (screen.door == Door::group_chat) {
        group_chat_.closed(screen.jid);
    }
}

}  // namespace stanze::server
