#include "server/xmpp/group/group_chat_endpoint.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

using Echo = GroupChatSession::Echo;

bool is_speech(std::string_view line) {
    return is_quotation(line) ||
           (!line.starts_with('!') && !line.starts_with('>') && !line.starts_with('@'));
}

bool is_whisper_line(const std::string& line, Language language) {
    return !is_speech(line) &&
           world::read_input(
               Line{std::string(text::trimmed(line.starts_with('@') ? line : line.substr(1)))},
               nullptr, {}, language)
               .is_whisper();
}

// Speech that runs over several lines is still one remark, and a whisper stays a whisper.
std::vector<std::string> remarks_and_commands(std::string_view body, Language language) {
    std::vector<std::string> parts;
    for (std::string& line : with_quotations_marked(lines_of(body))) {
        if (!parts.empty() && is_speech(line) &&
            (is_speech(parts.back()) || is_whisper_line(parts.back(), language))) {
            parts.back() += ' ' + line;
        } else {
            parts.push_back(std::move(line));
        }
    }
    return parts;
}

Input input_of(const std::string& line) {
    constexpr std::string_view emote_mark = "/me ";
    if (line.starts_with(emote_mark)) {
        return Command{.verb = "emote", .text = line.substr(emote_mark.size())};
    }
    if (is_speech(line)) {
        return Command{.verb = "say", .text = line};
    }
    return Line{line.starts_with('@') ? line : line.substr(1)};
}

}  // namespace

GroupChatEndpoint::GroupChatEndpoint(const EndpointContext& context, Cards& cards)
    : context_(context), cards_(cards), room_(protocol::group_chat_address(context.component)) {}

GroupChatSession& GroupChatEndpoint::session_of(const std::string& jid) {
    return sessions_.try_emplace(jid, context_, cards_, room_, jid).first->second;
}

const Occupants* GroupChatEndpoint::occupants_for(const std::string& jid) {
    const auto session = sessions_.find(jid);
    return session != sessions_.end() && session->second.is_joined()
               ? &session->second.presences().occupants()
               : nullptr;
}

void GroupChatEndpoint::on_presence(const xmpp::Element& presence) {
    const std::string& jid = presence["from"];
    const std::string nick = xmpp::resource_of(presence["to"]);
    if (nick.empty()) {
        context_.sender.send(
            xmpp::error_for(presence, "modify", "jid-malformed",
                            context_.worded_for(presence, "group_chat.needs_nickname"_msg)));
        return;
    }
    const xmpp::Element* vcard = presence.find("x", xmpp::ns::vcard_update);
    if (const xmpp::Element* photo = vcard != nullptr ? vcard->find("photo") : nullptr;
        photo != nullptr && cards_.note_photo(xmpp::bare(jid), photo->text)) {
        show_card_of(xmpp::bare(jid));
    }
    if (presence.find("x", xmpp::ns::muc) != nullptr ||
        (!sessions_.contains(jid) && std::ranges::count(quitters_, jid) == 0)) {
        std::erase(quitters_, jid);
        session_of(jid).note_join(presence);
        Caller caller = context_.addresses.caller(EndpointKind::group_chat, jid);
        caller.wish = wish_in(presence);
        context_.coordinator.open(caller);
    } else if (sessions_.contains(jid) && !session_of(jid).answers_to(nick)) {
        submit(jid, Command{.verb = "@profile", .text = "name " + nick},
               {.kind = Echo::Kind::nick, .id = presence["id"], .text = nick}, 0,
               wish_in(presence));
    }
}

void GroupChatEndpoint::show_card_of(const std::string& address) {
    const Member* member = context_.state().roster.find(address);
    if (member == nullptr) {
        return;
    }
    const Card card = cards_.of_player(member->name);
    for (auto& [jid, session] : sessions_) {
        session.presences().update(card);
    }
}

void GroupChatEndpoint::on_message(const xmpp::Element& stanza, const ChatMessage& message) {
    const bool is_to_room = xmpp::resource_of(stanza["to"]).empty();
    if (is_to_room != (stanza["type"] == "groupchat")) {
        context_.sender.send(xmpp::error_for(
            stanza, "modify", "bad-request",
            context_.worded_for(
                stanza,
                {"group_chat.wrong_type"_msg,
                 {{"room", room_}, {"chat", protocol::direct_chat_address(context_.component)}}})));
    } else if (std::ranges::count(quitters_, stanza["from"]) > 0) {
        context_.sender.send(
            xmpp::error_for(stanza, "modify", "not-acceptable",
                            context_.worded_for(stanza, "group_chat.has_quit"_msg)));
    } else if (message.is_encrypted) {
        refuse(stanza, encryption_advice);
    } else if (!is_to_room) {
        on_private_message(stanza, message);
    } else if (const auto doubt = message.doubt();
               doubt &&
               !std::ranges::all_of(
                   remarks_and_commands(message.body, context_.language_for(stanza)), is_speech)) {
        refuse(stanza, *doubt);
    } else {
        on_room_message(stanza, message);
    }
}

// The refusal shows in the window that the message came from.
void GroupChatEndpoint::refuse(const xmpp::Element& stanza, Key reason) {
    const std::string text = context_.worded_for(stanza, reason);
    const std::string& jid = stanza["from"];
    if (stanza["type"] == "groupchat") {
        GroupChatSession(context_, cards_, room_, jid).narrate({refusal(text)});
    } else {
        send_text(context_.sender, {&jid, 1}, xmpp::stanza("message", "chat", stanza["to"], jid),
                  fmt::format("({}) {}", narrator_name, text),
                  {{"x", {{"xmlns", xmpp::ns::muc_user}}}});
    }
}

bool GroupChatEndpoint::submit(const std::string& jid, Input input, Echo echo, std::int64_t digest,
                               const LanguageWish& wish) {
    Caller caller = context_.addresses.caller(EndpointKind::group_chat, jid);
    caller.message = digest;
    caller.wish = wish;
    awaited_[++last_order_] = {jid, std::move(echo)};
    return context_.coordinator.submit(caller, {last_order_, std::move(input)});
}

void GroupChatEndpoint::on_room_message(const xmpp::Element& stanza, const ChatMessage& message) {
    Echo echo{.id = message.id, .origin_id = message.origin_id, .replaces = message.replaces};
    std::size_t number = 0;
    for (const std::string& line :
         remarks_and_commands(message.body, context_.language_for(stanza))) {
        echo.kind = is_speech(line) ? Echo::Kind::speech : Echo::Kind::command;
        echo.text = text::head(line, limits::stanza_piece_bytes);
        if (!submit(stanza["from"], input_of(line), std::exchange(echo, {}),
                    message.digest_of_line(number++), message.wish)) {
            return;
        }
    }
}

void GroupChatEndpoint::on_private_message(const xmpp::Element& stanza,
                                           const ChatMessage& message) {
    const std::string& jid = stanza["from"];
    const std::string nick = xmpp::resource_of(stanza["to"]);
    const Occupant* listener = session_of(jid).presences().occupants().behind(nick);
    if (const auto doubt = message.doubt(); doubt && listener == nullptr) {
        refuse(stanza, *doubt);
        return;
    }
    if (nick == narrator_name &&
        std::ranges::any_of(with_quotations_marked(lines_of(message.body)), is_quotation)) {
        refuse(stanza, quotation_advice);
        return;
    }
    Input input = Line{message.body};
    if (listener != nullptr && !listener->person.empty()) {
        input = Command{.verb = "whisper", .target = listener->person, .text = message.body};
        session_of(jid).note_whisper_to(listener->card);
    } else if (nick != narrator_name) {
        input = Line{fmt::format("@{} {}", nick, message.body)};
        if (context_.state().roster.named(nick) != nullptr) {
            session_of(jid).note_whisper_to(cards_.of_player(nick));
        }
    }
    submit(jid, std::move(input),
           {.kind = nick == narrator_name ? Echo::Kind::speech : Echo::Kind::whisper, .text = nick},
           message.digest_of_line(0), message.wish);
}

// The events are worded once for all who know the speakers by the same nicks.
void GroupChatEndpoint::deliver(std::span<const std::string> jids, const Update& update) {
    if (jids.size() == 1 || !GroupChatSession::is_for_onlookers(update)) {
        for (const std::string& jid : jids) {
            show(jid, update);
        }
        return;
    }
    std::map<std::string, std::vector<std::string>> points_of_view;
    context_.sender.gather([&] {
        for (const std::string& jid : jids) {
            points_of_view[session_of(jid).look_on(update)].push_back(jid);
        }
    });
    for (const auto& [nicks, readers] : points_of_view) {
        session_of(readers.front()).read_out(update.events, readers);
    }
}

void GroupChatEndpoint::show(const std::string& jid, const Update& update) {
    if (update.bye) {
        constexpr std::size_t most_remembered = 100;
        quitters_.push_front(jid);
        quitters_.resize(std::min(quitters_.size(), most_remembered));
    }
    auto answered = awaited_.extract(update.done);
    session_of(jid).show(
        update, answered ? std::optional(std::move(answered.mapped().echo)) : std::nullopt);
}

void GroupChatEndpoint::closed(const std::string& jid) {
    session_of(jid).leave();
    sessions_.erase(jid);
    std::erase_if(awaited_, [&](const auto& entry) { return entry.second.jid == jid; });
}

}  // namespace stanze::server
