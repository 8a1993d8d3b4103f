#include "server/xmpp/group/group_chat_session.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>
#include <limits>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/player_name.hpp"
#include "schema/text/text.hpp"
#include "server/xmpp/common/chat_text.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;
using Kind = GroupChatSession::Echo::Kind;

// A game that takes every line would take !help too.
Key hint_for(bool takes_every_line) {
    return takes_every_line ? "group_chat.hint_in_story"_msg : "group_chat.hint"_msg;
}

std::string body_of(const Event& speech) {
    return (speech.kind == EventKind::emoted ? "/me " : "") + speech.words;
}

const char* status_code_for(const std::string& cue) {
    if (cue == cues::kicked || cue == cues::unlisted) {
        return "307";
    }
    return cue == cues::banned ? "301" : nullptr;
}

// The client's limit counts whole stanzas, and this is more than goes around any text.
constexpr std::int64_t characters_around_a_text = 600;

std::int64_t time_of(const Event& event) {
    return static_cast<std::int64_t>(event.serial) / microseconds_per_second;
}

std::int64_t limit_in(const std::string& text) {
    std::int32_t limit = std::numeric_limits<std::int32_t>::max();
    std::from_chars(text.data(), text.data() + text.size(), limit);
    return limit;
}

// The stamp has to be in UTC.
std::int64_t time_in(const std::string& stamp) {
    std::tm parts{};
    return ::strptime(stamp.c_str(), "%Y-%m-%dT%H:%M:%S", &parts) != nullptr ? ::timegm(&parts) : 0;
}

// Returns the last of the events, as far as a joining client's <history/> allows.
std::vector<Event> wanted_history(std::vector<Event> events, const Element& wish,
                                  std::int64_t now) {
    const std::int64_t since = std::max(time_in(wish["since"]), now - limit_in(wish["seconds"]));
    std::int64_t stanzas = limit_in(wish["maxstanzas"]);
    std::int64_t characters = limit_in(wish["maxchars"]);
    const auto unwanted =
        std::ranges::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
            characters -= std::ssize(event.text) + characters_around_a_text;
            return --stanzas < 0 || characters < 0 || time_of(event) < since;
        });
    events.erase(events.begin(), unwanted.base());
    return events;
}

// Returns when it happened, as XEP-0082 writes it.
std::string stamp_of(const Event& event) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(time_of(event)));
}

}  // namespace

// A client that was given another nick than it asked for may go on using its own.
bool GroupChatSession::answers_to(const std::string& nick) const {
    return !is_joined() || nick == presences_.self().nick || nick == wished_nick_;
}

void GroupChatSession::show(const Update& update, std::optional<Echo> echo) {
    if (update.bye && !is_joined()) {
        turn_away(update.events.back());
        return;
    }
    farewell_ = update.bye ? std::optional(update.events.back()) : std::nullopt;
    const bool joins = update.view && (!is_joined() || (update.welcome && join_));
    const std::vector<Event> events = events_to_show(update, joins);
    if (joins) {
        join(update);
    }
    if (!is_joined()) {
        narrate(events);
        return;
    }
    if (echo && bounce(*echo, events)) {
        return;
    }
    // "@everyone hello" comes back once, as "hello".
    const Voice own{presences_.self().nick, presences_.self().card.id};
    if (echo && echo->kind == Kind::command &&
        std::ranges::none_of(events, [&](const Event& event) {
            return is_aloud(event) && voice_of(event).value_or(Voice{}).id == own.id;
        })) {
        send(own, message_from(own, 0, echo), echo->text);
    }
    if (update.view && !joins) {
        presences_.show(update.view->scene);
        show_subject(update.view->scene.room.name);
    } else if (update.news) {
        show_news(*update.news);
    }
    if (update.standing && !update.standing->name.empty()) {
        presences_.update(cards_.of_player(update.standing->name));
    }
    wished_nick_ = presences_.self().nick == own.nick ? wished_nick_ : "";
    show_events(events, std::move(echo));
}

bool GroupChatSession::is_for_onlookers(const Update& update) {
    return update.news && !update.view && !update.standing && !update.bye && update.done == 0 &&
           std::ranges::none_of(update.events, [](const Event& event) {
               return event.kind == EventKind::choices || event.kind == EventKind::whispered;
           });
}

std::string GroupChatSession::look_on(const Update& update) {
    if (is_joined() && update.news) {
        show_news(*update.news);
    }
    std::string nicks;
    for (const Event& event : update.events) {
        nicks += (is_aloud(event) ? voice_of(event).value_or(Voice{}).nick : "") + '\n';
    }
    return nicks;
}

void GroupChatSession::read_out(const std::vector<Event>& events,
                                std::span<const std::string> jids) {
    readers_ = jids;
    if (is_joined()) {
        show_events(events, {});
    } else {
        narrate(events);
    }
    readers_ = {};
}

void GroupChatSession::show_news(const News& news) {
    presences_.show(news.change);
    if (news.change.room) {
        show_subject(news.change.room->name);
    }
}

// Adds our hints, and leaves out a recap that comes as history.
std::vector<Event> GroupChatSession::events_to_show(const Update& update, bool joins) {
    std::vector<Event> events = events_with_gauges(update);
    std::erase_if(events, [&](const Event& event) { return joins && event.cue == cues::recap; });
    const auto advise = [&](Key advice) {
        events.push_back(notice(in_words(context_.state().language_at(xmpp::bare(jid_)), advice)));
    };
    if (joins && update.welcome && update.view) {
        const bool is_in_lobby = update.standing && update.standing->lobby;
        advise(hint_for(!is_in_lobby &&
                        context_.coordinator.games().open_game_itself().takes_every_line()));
    }
    const auto asks = [](const Event& event) {
        return event.kind == EventKind::choices && !event.options.empty();
    };
    const Overlay* overlay = update.new_overlay();
    const bool has_question = overlay != nullptr && overlay->question;
    if (has_question && !overlay->question->entry.empty() && !text_of(update.events).empty()) {
        advise("group_chat.secret_answer"_msg);
    } else if ((has_question || std::ranges::any_of(events, asks)) &&
               !std::exchange(knows_how_to_choose_, true)) {
        advise("group_chat.how_to_choose"_msg);
    }
    return events;
}

void GroupChatSession::join(const Update& update) {
    const View view = update.view.value_or(View{});
    const Element presence = std::exchange(join_, std::nullopt).value_or(Element{});
    const PersonView* self = view.scene.find_person(view.self);
    const bool has_standing = update.standing && !update.standing->name.empty();
    wished_nick_ = xmpp::resource_of(presence["to"]);
    presences_.join(view.scene,
                    has_standing ? cards_.of_player(update.standing->name)
                                 : cards_.of(self != nullptr ? *self : PersonView{view.self}),
                    wished_nick_, presence["id"]);
    const Element* muc = presence.find("x", xmpp::ns::muc);
    const Element* wish = muc != nullptr ? muc->find("history") : nullptr;
    for (const Event& event : wanted_history(update.history, wish != nullptr ? *wish : Element{},
                                             context_.state().now())) {
        const Voice voice = is_aloud(event) ? voice_of(event).value_or(narrator()) : narrator();
        Element message = message_from(voice, event.serial);
        message.children.push_back(
            {"delay", {{"xmlns", xmpp::ns::delay}, {"from", room_}, {"stamp", stamp_of(event)}}});
        send(voice, message, is_aloud(event) ? body_of(event) : event.text);
    }
    subject_.reset();
    show_subject(view.scene.room.name);
}

void GroupChatSession::turn_away(const Event& reason) {
    const Element sent = join_.value_or(xmpp::stanza("message", "groupchat", jid_, room_));
    Element error = xmpp::error_for(
        sent, "auth", reason.cue == cues::unlisted ? "registration-required" : "forbidden",
        reason.text);
    error.children.back().set("by", room_);
    context_.sender.send(error);
}

void GroupChatSession::leave() {
    if (is_joined()) {
        const Event reason = farewell_.value_or(Event{});
        presences_.leave(status_code_for(reason.cue), reason.text);
    }
}

void GroupChatSession::show_subject(const std::string& room_name) {
    if (std::exchange(subject_, room_name) != room_name) {
        Element message = message_from(narrator(), 0);
        message.children.push_back(
            {"occupant-id", {{"xmlns", xmpp::ns::occupant_ids}, {"id", narrator().id}}});
        message.children.push_back(xmpp::text_element(
            "subject", std::string(text::head(room_name, limits::stanza_piece_bytes))));
        context_.sender.send(message);
    }
}

// Sends an error where XEP-0045 wants one in place of our words, and returns true if it has.
bool GroupChatSession::bounce(const Echo& echo, const std::vector<Event>& events) {
    const auto refused = std::ranges::find(events, EventKind::refusal, &Event::kind);
    if (refused == events.end() || echo.kind == Kind::command ||
        (echo.kind == Kind::speech && refused->cue != cues::muted)) {
        return false;
    }
    Element sent = xmpp::stanza(echo.kind == Kind::nick ? "presence" : "message", "", jid_,
                                echo.kind == Kind::speech ? room_ : room_ + '/' + echo.text);
    sent.set("id", echo.id);
    const char* condition = "item-not-found";
    if (echo.kind == Kind::nick) {
        condition = check_player_name(echo.text) && !presences_.self().card.is_muted
                        ? "conflict"
                        : "not-acceptable";
    }
    const bool is_muted = refused->cue == cues::muted;
    Element error = xmpp::error_for(sent, is_muted ? "auth" : "cancel",
                                    is_muted ? "forbidden" : condition, refused->text);
    error.children.back().set("by", room_);
    context_.sender.send(error);
    narrate({*refused});  // Not every client shows an error.
    return true;
}

// Speech comes from its speaker; all that lies between two speeches is one narration.
void GroupChatSession::show_events(const std::vector<Event>& events, std::optional<Echo> echo) {
    std::vector<Event> narration;
    const bool answers_whisper = echo && echo->kind == Kind::whisper;
    for (const Event& event : events) {
        const auto voice = voice_of(event);
        if (voice && is_aloud(event)) {
            narrate(std::exchange(narration, {}));
            const bool is_own = voice->id == presences_.self().card.id;
            send(*voice,
                 message_from(*voice, event.serial,
                              is_own ? std::exchange(echo, std::nullopt) : std::nullopt),
                 body_of(event));
        } else if (!voice || event.kind != EventKind::whispered ||
                   !show_whisper(event, *voice, answers_whisper)) {
            narration.push_back(event);
        }
    }
    narrate(narration);
}

// Sends it as a private message. Returns true if the room need not show it too, as when the client
// is in that chat.
bool GroupChatSession::show_whisper(const Event& whisper, const Voice& voice, bool is_answer) {
    if (voice.id == presences_.self().card.id) {
        return is_answer;
    }
    Element message = xmpp::stanza("message", "chat", room_ + '/' + voice.nick, jid_);
    message.children.push_back({"x", {{"xmlns", xmpp::ns::muc_user}}});
    send(voice, message, whisper.words);
    return private_chats_.contains(voice.id);
}

// A spectator, one of a crowd, or somebody who has gone since, speaks without being an occupant.
std::optional<GroupChatSession::Voice> GroupChatSession::voice_of(const Event& event) {
    const Occupant* occupant = presences_.occupants().playing(event.actor);
    if (occupant == nullptr && (event.actor.empty() || event.actor.is_player()) &&
        !event.name.empty()) {
        const Card card = cards_.of_player(event.name);
        occupant = presences_.occupants().find(card.id);
        return Voice{occupant != nullptr ? occupant->nick : nearest_nick(event.name), card.id};
    }
    return occupant != nullptr ? std::optional(Voice{occupant->nick, occupant->card.id})
                               : std::nullopt;
}

GroupChatSession::Voice GroupChatSession::narrator() const {
    return {std::string(narrator_name), cards_.id_of(narrator_name)};
}

void GroupChatSession::narrate(const std::vector<Event>& events) {
    if (const std::string text = chat_text(events); !text.empty()) {
        const Voice voice = narrator();
        Element message = message_from(voice, 0);
        std::ranges::move(quick_responses(events, "!"), std::back_inserter(message.children));
        send(voice, message, text);
    }
}

// What can come again as history has the same ids each time, and for each reader (XEP-0359).
Element GroupChatSession::message_from(const Voice& voice, std::uint64_t serial,
                                       const std::optional<Echo>& echo) const {
    Element message = xmpp::stanza("message", "groupchat", room_ + '/' + voice.nick, jid_);
    const std::string id = serial != 0 ? cards_.id_of(std::to_string(serial)) : message["id"];
    message.set("id", echo && !echo->id.empty() ? echo->id : id);
    message.children.push_back(
        {"stanza-id", {{"xmlns", xmpp::ns::stanza_ids}, {"id", id}, {"by", room_}}});
    if (echo && !echo->origin_id.empty()) {
        message.children.push_back(
            {"origin-id", {{"xmlns", xmpp::ns::stanza_ids}, {"id", echo->origin_id}}});
    }
    if (echo && !echo->replaces.empty()) {
        message.children.push_back(
            {"replace", {{"xmlns", xmpp::ns::corrections}, {"id", echo->replaces}}});
    }
    return message;
}

void GroupChatSession::send(const Voice& voice, const Element& message, std::string_view text) {
    send_text(context_.sender, readers_.empty() ? std::span(&std::as_const(jid_), 1) : readers_,
              message, text,
              {{"occupant-id", {{"xmlns", xmpp::ns::occupant_ids}, {"id", voice.id}}}});
}

}  // namespace stanze::server
