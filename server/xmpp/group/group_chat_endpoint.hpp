#pragma once

#include <deque>
#include <map>
#include <string>
#include <unordered_map>

#include "server/xmpp/common/chat_message.hpp"
#include "server/xmpp/group/group_chat_session.hpp"

namespace stanze::server {

// Serves the room game@, where a line is speech unless it starts with !, > or @ and is a command.
// A private message to an occupant is a whisper.
class GroupChatEndpoint {
public:
    GroupChatEndpoint(const EndpointContext& context, Cards& cards);

    void on_presence(const xmpp::Element& presence);
    void on_message(const xmpp::Element& stanza, const ChatMessage& message);
    void deliver(std::span<const std::string> jids, const Update& update);
    void closed(const std::string& jid);

    // Shows a changed card to all who have that player among their occupants.
    void show_card_of(const std::string& address);

    // Returns null unless that client has joined.
    const Occupants* occupants_for(const std::string& jid);

private:
    struct Awaited {
        std::string jid;
        GroupChatSession::Echo echo;
    };

    GroupChatSession& session_of(const std::string& jid);
    void show(const std::string& jid, const Update& update);
    bool submit(const std::string& jid, Input input, GroupChatSession::Echo echo,
                std::int64_t digest, const LanguageWish& wish);
    void on_room_message(const xmpp::Element& stanza, const ChatMessage& message);
    void on_private_message(const xmpp::Element& stanza, const ChatMessage& message);
    void refuse(const xmpp::Element& stanza, Key reason);

    const EndpointContext& context_;
    Cards& cards_;
    std::string room_;
    std::unordered_map<std::string, GroupChatSession> sessions_;
    std::map<OrderId, Awaited> awaited_;
    // These clients left lately, and must join again. Anybody else joins just by writing.
    std::deque<std::string> quitters_;
    OrderId last_order_ = 0;
};

}  // namespace stanze::server
