#pragma once

#include "server/xmpp/chat_message.hpp"
#include "server/xmpp/face.hpp"

namespace stanze::server {

// play@: each line is a command, as in the terminal.
class DirectChatFace {
public:
    explicit DirectChatFace(const FaceContext& context);

    void on_message(const std::string& jid, const ChatMessage& message);
    void on_presence(const xmpp::Element& presence);
    void deliver(std::span<const std::string> jids, const Update& update);

private:
    const FaceContext& context_;
    std::string own_address_;
    OrderId last_order_ = 0;
};

}  // namespace stanze::server
