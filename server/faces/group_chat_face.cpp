#include "server/faces/group_chat_face.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/names.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

bool is_speech(std::string_view line) {
    return !line.starts_with('!') && !line.starts_with('>') && !line.starts_with('@');
}

// Speech that runs over several lines is still one remark.
std::vector<std::string> remarks_and_commands(std::string_view body) {
    std::vector<std::string> parts;
    for (std::string& line : lines_of(body)) {
        if (!parts.empty() && is_speech(parts.back()) && is_speech(line)) {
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

GroupChatFace::GroupChatFace(const FaceContext& context)
    : context_(context), room_(protocol::group_chat_address(context.component)) {}

GroupChatScreen& GroupChatFace::screen_of(const std::string& jid) {
    return screens_.try_emplace(jid, context_.link, room_, jid).first->second;
}

bool GroupChatFace::is_joined(const std::string& jid) const {
    const auto screen = screens_.find(jid);
    return screen != screens_.end() && screen->second.is_joined();
}

void GroupChatFace::on_presence(const xmpp::Element& presence) {
    const std::string& jid = presence["from"];
    const std::string nick = xmpp::resource_of(presence["to"]);
    if (nick.empty()) {
        context_.link.send(
            xmpp::error_for(presence, "modify", "jid-malformed", "Join with a nickname."));
    } else if (presence.find("x", xmpp::ns::muc) != nullptr || !screens_.contains(jid)) {
        std::erase(quitters_, jid);
        screen_of(jid).note_join(presence);
        context_.coordinator.open(context_.addresses.caller(Door::group_chat, jid));
    } else if (!screen_of(jid).answers_to(nick)) {
        context_.link.send(xmpp::error_for(presence, "cancel", "not-acceptable",
                                           "Your nickname here is your character's name."));
    }
}

void GroupChatFace::on_message(const xmpp::Element& message, std::string_view body) {
    const bool is_to_room = xmpp::resource_of(message["to"]).empty();
    if (is_to_room != (message["type"] == "groupchat")) {
        context_.link.send(
            xmpp::error_for(message, "modify", "bad-request",
                            fmt::format("Join {} as a group chat, or write to {}.", room_,
                                        protocol::direct_chat_address(context_.component))));
    } else if (std::ranges::count(quitters_, message["from"]) > 0) {
        context_.link.send(xmpp::error_for(message, "modify", "not-acceptable",
                                           "You have quit. Join the room again to play on."));
    } else if (is_to_room) {
        on_room_message(message, body);
    } else {
        on_private_message(message, body);
    }
}

void GroupChatFace::on_room_message(const xmpp::Element& message, std::string_view body) {
    const Caller caller = context_.addresses.caller(Door::group_chat, message["from"]);
    const xmpp::Element* origin = message.find("origin-id", xmpp::ns::stanza_ids);
    GroupChatScreen::Echo echo{message["id"], origin != nullptr ? (*origin)["id"] : ""};
    for (const std::string& line : remarks_and_commands(body)) {
        echo.command = is_speech(line) ? "" : text::head(line, limits::stanza_piece_bytes);
        awaited_[++last_order_] = {caller.screen.jid, std::exchange(echo, {})};
        if (!context_.coordinator.submit(caller, {last_order_, input_of(line)})) {
            return;
        }
    }
}

void GroupChatFace::on_private_message(const xmpp::Element& message, std::string_view body) {
    const std::string& jid = message["from"];
    const std::string nick = xmpp::resource_of(message["to"]);
    const EntityId listener = screen_of(jid).occupants().behind(nick);
    Input input = Command{.verb = "whisper", .target = listener, .text = std::string(body)};
    if (listener.empty()) {
        input = Line{nick == narrator_name ? std::string(body) : fmt::format("@{} {}", nick, body)};
    }
    context_.coordinator.submit(context_.addresses.caller(Door::group_chat, jid),
                                {++last_order_, std::move(input)});
}

void GroupChatFace::deliver(const std::string& jid, const Update& update) {
    if (update.bye) {
        constexpr std::size_t most_remembered = 100;
        quitters_.push_front(jid);
        quitters_.resize(std::min(quitters_.size(), most_remembered));
    }
    auto answered = awaited_.extract(update.done);
    screen_of(jid).show(update,
                        answered ? std::optional(std::move(answered.mapped().echo)) : std::nullopt);
}

void GroupChatFace::closed(const std::string& jid) {
    screen_of(jid).leave();
    screens_.erase(jid);
    std::erase_if(awaited_, [&](const auto& entry) { return entry.second.jid == jid; });
}

}  // namespace stanze::server
