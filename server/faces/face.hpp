#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agents/xmpp/link.hpp"
#include "server/coordinator/coordinator.hpp"
#include "server/faces/address_book.hpp"

namespace stanze::server {

// What every face works with.
struct FaceContext {
    Coordinator& coordinator;
    xmpp::Link& link;
    AddressBook& addresses;
    std::string component;
};

// The lines of a message that hold anything.
std::vector<std::string> lines_of(std::string_view body);

// Sends the text as the message's body, in several messages if one would be too large. The first
// has the message's children, and each has those that are common.
void send_text(xmpp::Link& link, const xmpp::Element& message, std::string_view text,
               const std::vector<xmpp::Element>& common = {});

}  // namespace stanze::server
