#include "server/xmpp/direct_chat_endpoint.hpp"

#include <algorithm>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/xmpp/common/chat_text.hpp"

namespace stanze::server {

DirectChatEndpoint::DirectChatEndpoint(const EndpointContext& context)
    : context_(context), own_address_(protocol::direct_chat_address(context.component)) {}

void DirectChatEndpoint::on_message(const std::string& jid, const ChatMessage& message) {
    Caller caller = context_.addresses.caller(EndpointKind::direct_chat, jid);
    caller.wish = message.wish;
    const auto refuse = [&](Key reason) {
        const Language language = context_.state().language_at(caller.address, caller.wish);
        deliver({&jid, 1}, {.events = {refusal(in_words(language, reason))}});
    };
    if (const auto doubt = message.is_encrypted ? encryption_advice : message.doubt()) {
        refuse(*doubt);
        return;
    }
    const bool keeps_blanks = context_.coordinator.games().open_game_itself().takes_every_line();
    std::vector<std::string> lines = with_quotations_marked(lines_of(message.body, keeps_blanks));
    if (std::erase_if(lines, is_quotation) > 0) {
        // The blank line after a quotation is not meant as Enter.
        lines.erase(lines.begin(), std::ranges::find_if_not(lines, [](const std::string& line) {
                        return line.empty();
                    }));
        if (lines.empty()) {
            refuse(quotation_advice);
        }
    }
    std::size_t number = 0;
    for (std::string& line : lines) {
        caller.message = message.digest_of_line(number++);
        if (!context_.coordinator.submit(caller, {++last_order_, Line{std::move(line)}})) {
            return;
        }
    }
}

// Anybody may add the world as a contact, and sees it online. That needs no list to be kept.
void DirectChatEndpoint::on_presence(const xmpp::Element& presence) {
    const std::string& type = presence["type"];
    const auto reply = [&](const char* reply_type) {
        context_.sender.send(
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

void DirectChatEndpoint::deliver(std::span<const std::string> jids, const Update& update) {
    xmpp::Element message = xmpp::stanza("message", "chat", own_address_, "");
    message.children = quick_responses(update.events, "");
    // Each device that plays gets its own, so a copy would be one too many (XEP-0280).
    send_text(context_.sender, jids, message, chat_text(events_with_gauges(update)),
              {{"private", {{"xmlns", "urn:xmpp:carbons:2"}}},
               {"no-copy", {{"xmlns", "urn:xmpp:hints"}}}});
}

}  // namespace stanze::server
