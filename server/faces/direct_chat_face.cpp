#include "server/faces/direct_chat_face.hpp"

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"
#include "server/faces/chat_text.hpp"

namespace stanze::server {
namespace {

// A blank line in a pasted walkthrough is Enter, but the break that ends the last line is not.
std::vector<std::string> lines_for_story(std::string_view body) {
    body.remove_suffix(body.ends_with('\n') ? 1 : 0);
    std::vector<std::string> lines;
    for (const std::string_view line : text::split(body, '\n')) {
        lines.push_back(text::single_line(line));
    }
    return lines;
}

}  // namespace

DirectChatFace::DirectChatFace(const FaceContext& context)
    : context_(context), own_address_(protocol::direct_chat_address(context.component)) {}

void DirectChatFace::on_message(const std::string& jid, std::string_view body) {
    const Caller caller = context_.addresses.caller(Door::direct_chat, jid);
    // Some clients send an empty body with what is not a message at all, such as "is typing".
    for (std::string& line :
         context_.is_story && !body.empty() ? lines_for_story(body) : lines_of(body)) {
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
              chat_text(update.events));
}

}  // namespace stanze::server
