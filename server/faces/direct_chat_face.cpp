#include "server/faces/direct_chat_face.hpp"

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::server {

DirectChatFace::DirectChatFace(const FaceContext& context)
    : context_(context), own_address_(protocol::direct_chat_address(context.component)) {}

void DirectChatFace::on_message(const std::string& jid, std::string_view body) {
    const Caller caller = context_.addresses.caller(Door::direct_chat, jid);
    for (std::string& line : lines_of(body)) {
        if (!context_.coordinator.submit(caller, {++last_order_, Line{std::move(line)}})) {
            return;
        }
    }
}

// Anybody may add the world as a contact, and sees it online. That needs no list to be kept.
void DirectChatFace::on_presence(const xmpp::Element& presence) {
    const std::string& type = presence["type"];
    const auto reply = [&](const char* reply_type) {
        context_.link.send(
            xmpp::stanza("presence", reply_type, xmpp::bare(presence["to"]), presence["from"]));
    };
    if (type == "subscribe") {
        reply("subscribed");
    }
    if (type == "subscribe" || type == "probe") {
        reply("");
    }
    if (type == "unsubscribe") {
        reply("unsubscribed");
        reply("unavailable");
    }
}

void DirectChatFace::deliver(const std::string& jid, const Update& update) {
    send_text(context_.link, xmpp::stanza("message", "chat", own_address_, jid),
              text_of(update.events));
}

}  // namespace stanze::server
