#pragma once

#include <optional>
#include <set>
#include <string>

#include "server/xmpp/group/presences.hpp"

namespace stanze::server {

// Shows the group chat to one client (XEP-0045). The subject is its player's room, speech comes
// from whoever spoke, and all else comes from the narrator.
class GroupChatSession {
public:
    // Remembers a stanza of the client's own, which it expects an answer to.
    struct Echo {
        enum class Kind : std::uint8_t { speech, command, whisper, nick };

        Kind kind = Kind::speech;
        std::string id;
        std::string origin_id;
        std::string replaces;
        std::string text;  // It is the command as typed, or the nick that the stanza went to.
    };

    GroupChatSession(const EndpointContext& context, Cards& cards, const std::string& room,
                     const std::string& jid)
        : context_(context),
          cards_(cards),
          room_(room),
          jid_(jid),
          presences_(context.sender, cards, room, jid) {}

    // The next welcome answers this presence.
    void note_join(const xmpp::Element& presence) { join_ = presence; }
    void note_whisper_to(const Card& card) { private_chats_.insert(card.id); }
    void show(const Update& update, std::optional<Echo> echo);
    void narrate(const std::vector<Event>& events);
    void leave();

    // Such an update can be shown in two steps. The first shows all but the events, and returns a
    // text that is the same for all connections that would word those alike. One of them then does.
    static bool is_for_onlookers(const Update& update);
    std::string look_on(const Update& update);
    void read_out(const std::vector<Event>& events, std::span<const std::string> jids);

    bool is_joined() const { return presences_.is_joined(); }
    bool answers_to(const std::string& nick) const;
    Presences& presences() { return presences_; }

private:
    struct Voice {
        std::string nick;
        std::string id;
    };

    std::vector<Event> events_to_show(const Update& update, bool joins);
    void join(const Update& update);
    void turn_away(const Event& reason);
    void show_news(const News& news);
    void show_subject(const std::string& room_name);
    bool bounce(const Echo& echo, const std::vector<Event>& events);
    void show_events(const std::vector<Event>& events, std::optional<Echo> echo);
    bool show_whisper(const Event& whisper, const Voice& voice, bool is_answer);
    std::optional<Voice> voice_of(const Event& event);
    Voice narrator() const;
    xmpp::Element message_from(const Voice& voice, std::uint64_t serial,
                               const std::optional<Echo>& echo = {}) const;
    void send(const Voice& voice, const xmpp::Element& message, std::string_view text);

    const EndpointContext& context_;
    Cards& cards_;
    std::string room_;
    std::string jid_;
    std::span<const std::string> readers_;  // It is set during read_out.
    Presences presences_;
    std::optional<xmpp::Element> join_;
    std::string wished_nick_;
    std::optional<std::string> subject_;
    std::optional<Event> farewell_;
    bool knows_how_to_choose_ = false;
    std::set<std::string> private_chats_;  // This client has written to these in private.
};

}  // namespace stanze::server
