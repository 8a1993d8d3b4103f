#include "server/xmpp/common/context.hpp"

#include <utility>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "server/xmpp/common/chat_message.hpp"

namespace stanze::server {

Language EndpointContext::language_for(const xmpp::Element& stanza) const {
    return state().language_at(xmpp::bare(stanza["from"]), wish_in(stanza));
}

std::vector<std::string> lines_of(std::string_view body, bool keeps_blanks) {
    body.remove_suffix(body.ends_with('\n') ? 1 : 0);  // The last break starts no blank line.
    std::vector<std::string> lines;
    for (const std::string_view line : text::split(body, '\n')) {
        if (std::string clean = text::single_line(line); keeps_blanks || !clean.empty()) {
            lines.push_back(std::move(clean));
        }
    }
    return lines;
}

void send_text(StanzaSender& sender, std::span<const std::string> recipients,
               const xmpp::Element& message, std::string_view text,
               const std::vector<xmpp::Element>& common) {
    bool is_first = true;
    for (const std::string_view piece : text::pieces(text, limits::stanza_piece_bytes)) {
        xmpp::Element part =
            std::exchange(is_first, false)
                ? message
                : xmpp::stanza("message", message["type"], message["from"], message["to"]);
        part.children.insert(part.children.begin(), xmpp::text_element("body", std::string(piece)));
        part.children.insert(part.children.end(), common.begin(), common.end());
        sender.send(part, recipients);
    }
}

xmpp::Element result_with(const xmpp::Element& request, xmpp::Element content) {
    xmpp::Element result = xmpp::result_for(request);
    result.children.push_back(std::move(content));
    return result;
}

}  // namespace stanze::server
