#include "server/xmpp/sending/envelopes.hpp"

#include <utility>

#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::server {

xmpp::Element multicast(xmpp::Element stanza, const std::string& service, Recipients recipients) {
    stanza.set("to", service);
    xmpp::Element list{"addresses", {{"xmlns", multicast_namespace}}};
    list.children.reserve(recipients.size());
    for (const std::string_view jid : recipients) {
        list.children.push_back({"address", {{"type", "bcc"}, {"jid", std::string(jid)}}});
    }
    stanza.children.push_back(std::move(list));
    return stanza;
}

bool Bundle::add(std::string_view xml, Recipients recipients) {
    constexpr std::size_t most_bytes = limits::stanza_bytes / 6;  // It has yet to be escaped.
    const std::size_t before = lines_.size();
    for (const std::string_view jid : recipients) {
        (lines_ += jid) += '\n';
    }
    (lines_ += xml) += '\n';
    if (lines_.size() > most_bytes) {
        lines_.resize(before);
    }
    return lines_.size() > before;
}

xmpp::Element Bundle::take(const std::string& from, const std::string& service) {
    xmpp::Element message = xmpp::stanza("message", "", from, service);
    message.children.push_back({.name = "copies",
                                .attributes = {{"xmlns", protocol::fan_out_namespace}},
                                .text = std::exchange(lines_, {})});
    return message;
}

}  // namespace stanze::server
