#pragma once

#include <string>

#include "agents/xmpp/element.hpp"

// These functions build and inspect the stanzas that both clients and the server use.
namespace stanze::xmpp {

namespace ns {
inline constexpr const char* commands = "http://jabber.org/protocol/commands";
inline constexpr const char* corrections = "urn:xmpp:message-correct:0";
inline constexpr const char* data_forms = "jabber:x:data";
inline constexpr const char* delay = "urn:xmpp:delay";
inline constexpr const char* disco_info = "http://jabber.org/protocol/disco#info";
inline constexpr const char* disco_items = "http://jabber.org/protocol/disco#items";
inline constexpr const char* muc = "http://jabber.org/protocol/muc";
inline constexpr const char* muc_admin = "http://jabber.org/protocol/muc#admin";
inline constexpr const char* muc_user = "http://jabber.org/protocol/muc#user";
inline constexpr const char* occupant_ids = "urn:xmpp:occupant-id:0";
inline constexpr const char* ping = "urn:xmpp:ping";
inline constexpr const char* quick_responses = "urn:xmpp:tmp:quick-response";
inline constexpr const char* stanza_errors = "urn:ietf:params:xml:ns:xmpp-stanzas";
inline constexpr const char* stanza_ids = "urn:xmpp:sid:0";
inline constexpr const char* vcard = "vcard-temp";
inline constexpr const char* vcard_update = "vcard-temp:x:update";
}  // namespace ns

// An empty type, sender or recipient is left out. Each gets an id that no other stanza has.
Element stanza(std::string name, std::string type, std::string from, std::string to);
Element iq_with(Element content, std::string type, std::string from, std::string to);
Element ping(std::string from, std::string to);
Element payload(std::string json, bool more_follows = false);

Element result_for(const Element& request);
Element error_for(const Element& request, std::string type, std::string condition,
                  std::string text = {});

bool is_request(const Element& stanza);
bool is_ping(const Element& stanza);
const Element* payload_of(const Element& stanza);

// Returns a condition such as "item-not-found", or an empty string if the stanza is no error.
std::string error_condition(const Element& stanza);
std::string error_text(const Element& stanza);

}  // namespace stanze::xmpp
