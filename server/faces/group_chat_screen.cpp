#include "server/faces/group_chat_screen.hpp"

#include <algorithm>
#include <utility>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"
#include "server/faces/chat_text.hpp"
#include "server/faces/face.hpp"

namespace stanze::server {
namespace {

constexpr const char* status_own_presence = "110";
constexpr const char* status_nick_assigned = "210";

bool is_aloud(const Event& event) {
    return event.kind == EventKind::said || event.kind == EventKind::emoted;
}

// In a story, !help would be the story's.
Event hint_for(const Update& welcome) {
    return notice(welcome.view && welcome.view->story
                      ? "Here a line is speech. Start a line for the story with !, as in !look. "
                        "A ! alone is Enter. @help has more."
                      : "Here a line is speech. Start a command with !, as in !help.");
}

}  // namespace

void GroupChatScreen::note_join(const xmpp::Element& presence) {
    wished_nick_ = xmpp::resource_of(presence["to"]);
    join_id_ = presence["id"];
}

bool GroupChatScreen::answers_to(const std::string& nick) const {
    return nick == own_nick_ || nick == wished_nick_;
}

void GroupChatScreen::show(const Update& update, std::optional<Echo> echo) {
    if (update.view) {
        std::vector<EntityId> gone = occupants_.ids();
        std::erase_if(gone, [&](const EntityId& id) { return update.view->scene.find_person(id); });
        show_people(gone, {});
        if (update.welcome || !is_joined()) {
            join(*update.view);
        }
        show_people({}, update.view->scene.people);
        show_subject(update.view->scene.room.name);
    } else if (update.news && is_joined()) {
        show_people(update.news->change.gone, update.news->change.people);
        if (update.news->change.room) {
            show_subject(update.news->change.room->name);
        }
    }
    // "@everyone hello" comes back once, as "hello".
    const bool has_spoken = std::ranges::any_of(update.events, [this](const Event& event) {
        return event.actor == self_ && is_aloud(event);
    });
    if (echo && !echo->command.empty() && is_joined() && !has_spoken) {
        say_as(own_nick_, echo->command, echo);
    }
    std::vector<Event> events = update.events;
    if (update.welcome) {
        events.push_back(hint_for(update));
    }
    show_events(events, std::move(echo));
}

void GroupChatScreen::leave() {
    if (is_joined()) {
        link_.send(presence_of(own_nick_, false, {status_own_presence}));
    }
}

// In the order that clients wait for: the others, themselves, the subject.
void GroupChatScreen::join(const View& view) {
    const PersonView* self = view.scene.find_person(view.self);
    self_ = view.self;
    subject_.reset();
    occupants_ = {};
    own_nick_ = occupants_.add(self != nullptr ? *self : PersonView{view.self});
    show_people({}, view.scene.people);
    std::vector status_codes{status_own_presence};
    if (!wished_nick_.empty() && wished_nick_ != own_nick_) {
        status_codes.push_back(status_nick_assigned);
    }
    xmpp::Element presence = presence_of(own_nick_, true, status_codes);
    if (!join_id_.empty()) {
        presence.set("id", std::exchange(join_id_, {}));
    }
    link_.send(presence);
    show_subject(view.scene.room.name);
}

void GroupChatScreen::show_people(const std::vector<EntityId>& gone,
                                  const std::vector<PersonView>& people) {
    const auto remove = [this](const EntityId& id) {
        if (id != self_ && occupants_.nick_of(id) != nullptr) {
            link_.send(presence_of(occupants_.remove(id), false));
        }
    };
    for (const EntityId& id : gone) {
        remove(id);
    }
    for (const PersonView& person : people) {
        if (person.id != self_ && !occupants_.shows(person)) {
            remove(person.id);
            link_.send(presence_of(occupants_.add(person), true));
        }
    }
}

void GroupChatScreen::show_subject(const std::string& room_name) {
    if (std::exchange(subject_, room_name) != room_name) {
        xmpp::Element message = xmpp::stanza("message", "groupchat", room_, jid_);
        message.children.push_back(xmpp::text_element(
            "subject", std::string(text::head(room_name, limits::stanza_piece_bytes))));
        link_.send(message);
    }
}

// Speech comes from its speaker; all that lies between two speeches is one narration.
void GroupChatScreen::show_events(const std::vector<Event>& events, std::optional<Echo> echo) {
    std::vector<Event> narration;
    const auto narrate = [&] { say_as(narrator_name, chat_text(std::exchange(narration, {}))); };
    for (const Event& event : events) {
        const std::string* nick = occupants_.nick_of(event.actor);
        if (nick != nullptr && is_aloud(event)) {
            narrate();
            say_as(*nick, (event.kind == EventKind::emoted ? "/me " : "") + event.words,
                   event.actor == self_ ? std::exchange(echo, std::nullopt) : std::nullopt);
        } else {
            narration.push_back(event);
        }
    }
    narrate();
}

void GroupChatScreen::say_as(std::string_view nick, std::string_view text,
                             const std::optional<Echo>& echo) {
    xmpp::Element message =
        xmpp::stanza("message", "groupchat", room_ + '/' + std::string(nick), jid_);
    if (echo && !echo->id.empty()) {
        message.set("id", echo->id);
    }
    if (echo && !echo->origin_id.empty()) {
        message.children.push_back(
            {"origin-id", {{"xmlns", xmpp::ns::stanza_ids}, {"id", echo->origin_id}}});
    }
    send_text(link_, message, text);
}

xmpp::Element GroupChatScreen::presence_of(const std::string& nick, bool is_here,
                                           const std::vector<const char*>& status_codes) const {
    xmpp::Element details{"x", {{"xmlns", xmpp::ns::muc_user}}};
    details.children.push_back(
        {"item", {{"affiliation", "none"}, {"role", is_here ? "participant" : "none"}}});
    for (const char* code : status_codes) {
        details.children.push_back({"status", {{"code", code}}});
    }
    xmpp::Element presence =
        xmpp::stanza("presence", is_here ? "" : "unavailable", room_ + '/' + nick, jid_);
    presence.children.push_back(std::move(details));
    return presence;
}

}  // namespace stanze::server
