#pragma once

#include <span>
#include <string>
#include <string_view>

#include "agents/xmpp/element.hpp"

// These wrap stanzas for a service that makes copies of them.
namespace stanze::server {

using Recipients = std::span<const std::string_view>;

// XEP-0033 defines multicast.
inline constexpr const char* multicast_namespace = "http://jabber.org/protocol/address";
// By default, ejabberd allows a component so many.
inline constexpr std::size_t multicast_addresses = 20;

xmpp::Element multicast(xmpp::Element stanza, const std::string& service, Recipients recipients);

// Gathers stanzas for mod_stanze_fanout. Each takes a line for each recipient, and one of XML.
class Bundle {
public:
    // Returns false if that would make it too large.
    bool add(std::string_view xml, Recipients recipients);

    bool is_empty() const { return lines_.empty(); }
    xmpp::Element take(const std::string& from, const std::string& service);

private:
    std::string lines_;
};

}  // namespace stanze::server
