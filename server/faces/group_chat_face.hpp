#pragma once

#include <deque>
#include <map>
#include <string>
#include <unordered_map>

#include "server/faces/face.hpp"
#include "server/faces/group_chat_screen.hpp"

namespace stanze::server {

// game@: a line is speech, unless it starts with ! or > and is a command.
class GroupChatFace {
public:
    explicit GroupChatFace(const FaceContext& context);

    void on_presence(const xmpp::Element& presence);
    void on_message(const xmpp::Element& message, std::string_view body);
    void deliver(const std::string& jid, const Update& update);
    void closed(const std::string& jid);

    bool is_joined(const std::string& jid) const;

private:
    struct Awaited {
        std::string jid;
        GroupChatScreen::Echo echo;
    };

    GroupChatScreen& screen_of(const std::string& jid);
    void on_room_message(const xmpp::Element& message, std::string_view body);
    void on_private_message(const xmpp::Element& message, std::string_view body);

    const FaceContext& context_;
    std::string room_;
    std::unordered_map<std::string, GroupChatScreen> screens_;
    std::map<OrderId, Awaited> awaited_;
    std::deque<std::string> quitters_;  // Anybody else who writes is taken to be joining.
    OrderId last_order_ = 0;
};

}  // namespace stanze::server
