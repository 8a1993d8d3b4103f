#include "server/xmpp/xmpp_service.hpp"

#include <utility>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/log/log.hpp"
#include "server/xmpp/ad_hoc.hpp"
#include "server/xmpp/group/muc_admin.hpp"
#include "server/xmpp/requests.hpp"

namespace stanze::server {
namespace {

bool is_direct_chat(const std::string& node) {
    return node == protocol::direct_chat_node || node.empty();
}

}  // namespace

XmppService::XmppService(agents::Scheduler& scheduler, xmpp::Link& link, world::Game& game,
                         Store& store, const Options& options)
    : coordinator_(scheduler, game, store, *this, options.rules),
      sender_(scheduler, link, options.component),
      context_{scheduler, coordinator_, sender_, addresses_, options.component},
      agents_(context_, AssetService(scheduler, options.assets)),
      direct_chat_(context_),
      cards_(context_, options.assets.catalogue().costumes),
      photos_(context_, cards_),
      group_chat_(context_, cards_),
      portals_(context_),
      private_server_(context_),
      watchdog_(context_) {
    link.start(*this);
}

void XmppService::replace_assets(const AssetStore& assets) {
    agents_.replace_assets(assets);
    cards_.replace_assets(assets.catalogue().costumes);
}

void XmppService::wind_down(agents::Task done) {
    coordinator_.wind_down([this, done = std::move(done)] {
        const xmpp::Element ping = xmpp::ping(context_.component, context_.component);
        last_words_id_ = ping["id"];
        after_last_words_ = done;
        if (is_up_) {
            sender_.send(ping);
        } else {
            done();
        }
    });
}

void XmppService::on_link_up() {
    is_up_ = true;
    if (std::exchange(has_been_up_, true)) {
        log_info("The link to the XMPP server is back.");
    }
    sender_.routes().start_over();
    portals_.start();
    private_server_.send_erasures();
    agents_.ask_for_new_greetings();
    coordinator_.refresh();
    watchdog_.start();
}

void XmppService::on_link_down(const xmpp::LinkError& error) {
    if (error.is_permanent) {
        throw Failure(error.message);
    }
    if (std::exchange(is_up_, false)) {
        log_warning(fmt::format("{} Trying again.", error.message));
    }
    last_error_ = error;
    portals_.stop();
    watchdog_.stop();
}

void XmppService::on_stanza(const xmpp::Element& stanza) {
    ++stanzas_received_;
    if (after_last_words_ && stanza["id"] == last_words_id_) {
        std::exchange(after_last_words_, nullptr)();
    }
    if (sender_.routes().on_stanza(stanza) ||
        (stanza.name == "iq" && stanza["to"] == context_.component && portals_.on_iq(stanza))) {
        return;
    }
    if (stanza.name == "iq" && (private_server_.on_iq(stanza) ||
                                (!xmpp::is_request(stanza) && photos_.on_answer(stanza)))) {
        return;
    }
    watchdog_.observe(stanza);
    // Answering from an address outside the component would make the server close the stream.
    if (stanza["type"] == "error" || stanza["from"].empty() ||
        xmpp::domain_of(stanza["to"]) != context_.component) {
        return;
    }
    const std::string node = xmpp::node_of(stanza["to"]);
    if (xmpp::is_request(stanza)) {
        on_request(stanza, node);
    } else if (xmpp::domain_of(stanza["from"]) == context_.component &&
               !addresses_.is_entrusted(stanza["from"])) {
        return;  // It comes from a mind that has been dismissed.
    } else if (stanza.name == "presence") {
        on_presence(stanza, node);
    } else if (stanza.name == "message") {
        on_message(stanza, node);
    }
}

void XmppService::on_request(const xmpp::Element& request, const std::string& node) {
    const bool is_get = request["type"] == "get";
    const bool is_group_chat = node == protocol::group_chat_node;
    const Occupants* occupants = group_chat_.occupants_for(request["from"]);
    if (!is_get && request.find("command", xmpp::ns::commands) != nullptr) {
        execute_command(context_, request);
    } else if (is_group_chat && request.find("query", xmpp::ns::muc_admin) != nullptr) {
        answer_muc_admin(context_, request, occupants);
    } else if (is_group_chat && is_get && request.find("vCard", xmpp::ns::vcard) != nullptr) {
        photos_.on_request(request, occupants != nullptr
                                        ? occupants->behind(xmpp::resource_of(request["to"]))
                                        : nullptr);
    } else {
        context_.sender.send(reply_to_request(context_, request, occupants != nullptr));
    }
}

void XmppService::on_presence(const xmpp::Element& presence, const std::string& node) {
    const std::string& type = presence["type"];
    const std::string& jid = presence["from"];
    const bool is_group_chat = node == protocol::group_chat_node;
    if (type == "unavailable" && is_group_chat) {
        context_.close(EndpointKind::group_chat, jid);
    } else if (type == "unavailable" && is_direct_chat(node)) {
        context_.close(EndpointKind::agent, jid);
        context_.close(EndpointKind::direct_chat, jid);
    } else if (is_direct_chat(node)) {
        direct_chat_.on_presence(presence);
    } else if (type.empty() && is_group_chat) {
        group_chat_.on_presence(presence);
    } else if (type == "subscribe" || type == "probe") {
        context_.sender.send(
            xmpp::stanza("presence", "unsubscribed", xmpp::bare(presence["to"]), jid));
    } else if (type.empty()) {
        context_.sender.send(xmpp::error_for(
            presence, "cancel", "item-not-found",
            context_.worded_for(presence,
                                {"group_chat.no_such_room"_msg,
                                 {{"room", protocol::group_chat_address(context_.component)}}})));
    }
}

void XmppService::on_message(const xmpp::Element& message, const std::string& node) {
    const xmpp::Element* payload = xmpp::payload_of(message);
    if (!is_direct_chat(node) && node != protocol::group_chat_node) {
        context_.sender.send(xmpp::error_for(
            message, "cancel", "item-not-found",
            context_.worded_for(message,
                                {"group_chat.no_such_chat"_msg,
                                 {{"chat", protocol::direct_chat_address(context_.component)}}})));
    } else if (is_direct_chat(node) && payload != nullptr) {
        agents_.on_payload(message, *payload);
    } else if (const ChatMessage chat(message); !chat.body.empty() || chat.is_encrypted) {
        // Some clients send an empty body with what is not a message at all, such as "is typing".
        if (is_direct_chat(node)) {
            direct_chat_.on_message(message["from"], chat);
        } else {
            group_chat_.on_message(message, chat);
        }
    } else if (message.find("subject") != nullptr) {
        context_.sender.send(xmpp::error_for(
            message, "auth", "forbidden", context_.worded_for(message, "group_chat.subject"_msg)));
    }
}

void XmppService::deliver(std::span<const Connection> connections, const Update& update) {
    const auto deliver_through = [&](EndpointKind kind, auto& endpoint) {
        std::vector<std::string> jids;
        for (const Connection& connection : connections) {
            if (connection.endpoint() == kind) {
                jids.push_back(connection.jid());
            }
        }
        if (!jids.empty()) {
            endpoint.deliver(jids, update);
        }
    };
    deliver_through(EndpointKind::agent, agents_);
    deliver_through(EndpointKind::direct_chat, direct_chat_);
    deliver_through(EndpointKind::group_chat, group_chat_);
}

// An account on the private server is part of the player's data.
void XmppService::erased(const std::string& address) {
    cards_.note_photo(address, "");
    private_server_.send_erasures();
}

void XmppService::closed(const Connection& connection) {
    if (connection.endpoint() == EndpointKind::agent) {
        agents_.closed(connection.jid());
    } else if (connection.endpoint() == EndpointKind::group_chat) {
        group_chat_.closed(connection.jid());
    }
}

}  // namespace stanze::server
