#pragma once

#include <optional>
#include <string>

#include "agents/xmpp/link.hpp"
#include "schema/protocol/update.hpp"
#include "server/faces/occupants.hpp"

namespace stanze::server {

// The group chat as one client sees it (XEP-0045): the occupants are the characters in its player's
// room, and the subject is that room's name.
class GroupChatScreen {
public:
    // A message of the client's own, which it expects to get back.
    struct Echo {
        std::string id;
        std::string origin_id;
        std::string command;  // Empty for speech, which comes back as it was heard.
    };

    GroupChatScreen(xmpp::Link& link, std::string room, std::string jid)
        : link_(link), room_(std::move(room)), jid_(std::move(jid)) {}

    // The next welcome answers this presence.
    void note_join(const xmpp::Element& presence);
    void show(const Update& update, std::optional<Echo> echo);
    void leave();

    bool is_joined() const { return !self_.empty(); }
    bool answers_to(const std::string& nick) const;
    const Occupants& occupants() const { return occupants_; }

private:
    void join(const View& view);
    void show_people(const std::vector<EntityId>& gone, const std::vector<PersonView>& people);
    void show_subject(const std::string& room_name);
    void show_events(const std::vector<Event>& events, std::optional<Echo> echo);
    void say_as(std::string_view nick, std::string_view text, const std::optional<Echo>& echo = {});
    xmpp::Element presence_of(const std::string& nick, bool is_here,
                              const std::vector<const char*>& status_codes = {}) const;

    xmpp::Link& link_;
    std::string room_;
    std::string jid_;
    std::string wished_nick_;
    std::string join_id_;
    EntityId self_;
    std::string own_nick_;
    std::optional<std::string> subject_;
    Occupants occupants_;
};

}  // namespace stanze::server
