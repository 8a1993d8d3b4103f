#pragma once

#include "server/xmpp/common/chat_message.hpp"
#include "server/xmpp/common/context.hpp"

namespace stanze::server {

// Serves a chat with play@, where each line is a command, as in the terminal.
class DirectChatEndpoint {
public:
    explicit DirectChatEndpoint(const EndpointContext& context);

    void on_message(const std::string& jid, const ChatMessage& message);
    void on_presence(const xmpp::Element& presence);
    void deliver(std::span<const std::string> jids, const Update& update);

private:
    const EndpointContext& context_;
    std::string own_address_;
    OrderId last_order_ = 0;
};

}  // namespace stanze::server
