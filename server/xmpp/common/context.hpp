#pragma once

#include "server/coordinator/coordinator.hpp"
#include "server/xmpp/common/address_book.hpp"
#include "server/xmpp/sending/stanza_sender.hpp"

namespace stanze::server {

// Holds what every endpoint works with. An endpoint reads the state through `state()`, and changes
// it only by submitting to the coordinator.
struct EndpointContext {
    agents::Scheduler& scheduler;
    Coordinator& coordinator;
    StanzaSender& sender;
    AddressBook& addresses;
    std::string component;

    const ServerState& state() const { return coordinator.state(); }
    // These two are for an answer to whoever sent the stanza.
    Language language_for(const xmpp::Element& stanza) const;
    std::string worded_for(const xmpp::Element& stanza, const Message& message) const {
        return message.in(language_for(stanza));
    }
    void close(EndpointKind kind, const std::string& jid) const {
        coordinator.close(addresses.caller(kind, jid));
    }
};

// Returns a message's lines. A blank one in a pasted walkthrough is Enter, so it can be kept.
std::vector<std::string> lines_of(std::string_view body, bool keeps_blanks = false);

// Sends the text as the message's body, in several messages if one would be too large. The first
// has the message's children, and each has those that are common.
void send_text(StanzaSender& sender, std::span<const std::string> recipients,
               const xmpp::Element& message, std::string_view text,
               const std::vector<xmpp::Element>& common = {});

// Returns the answer to an <iq> request, with this content.
xmpp::Element result_with(const xmpp::Element& request, xmpp::Element content);

}  // namespace stanze::server
