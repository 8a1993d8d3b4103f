#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/coordinator/coordinator.hpp"
#include "server/xmpp/address_book.hpp"
#include "server/xmpp/post/postman.hpp"

namespace stanze::server {

// What every face works with.
struct FaceContext {
    Coordinator& coordinator;
    Postman& post;
    AddressBook& addresses;
    std::string component;
};

// The lines of a message that hold anything.
std::vector<std::string> lines_of(std::string_view body);

// Sends the text as the message's body, in several messages if one would be too large. The first
// has the message's children, and each has those that are common.
void send_text(Postman& post, std::span<const std::string> recipients, const xmpp::Element& message,
               std::string_view text, const std::vector<xmpp::Element>& common = {});

}  // namespace stanze::server
