#include "server/games/spectator_filter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/chat/chat.hpp"

namespace stanze::server {
namespace {

using world::Notification;

bool is_speech(const Event& event) {
    return (is_aloud(event) || event.kind == EventKind::whispered) && !event.aside;
}

}  // namespace

const RoomView& waiting_room() {
    static const RoomView room{
        .id = {"(wings)"},
        .name = "The wings",
        .description =
            "No actor is playing at the moment. You can talk to the party while you wait."};
    return room;
}

bool has_own_words(const Event& event) {
    return is_speech(event) || event.kind == EventKind::typed;
}

std::string echo_of(const Member& doer, const world::ParsedInput& input,
                    const world::Outcome& outcome) {
    const auto rules_it_out = [](const Notification& notification) {
        const EventKind kind = notification.event.kind;
        return has_own_words(notification.event) || kind == EventKind::refusal ||
               kind == EventKind::options || kind == EventKind::notice;
    };
    const auto* command = std::get_if<Command>(&input.input);
    const bool is_walk = command != nullptr && command->to;
    return is_walk || outcome.has_more || outcome.notifications.empty() || input.speech ||
                   outcome.is_secret || std::ranges::any_of(outcome.notifications, rules_it_out)
               ? ""
               : fmt::format("{}> {}", doer.name, world::as_line(input.input));
}

std::vector<Event> as_watched(std::vector<Event> events, const EntityId& character,
                              const std::string& name) {
    std::erase_if(events, [](const Event& event) {
        return event.kind == EventKind::whispered || event.kind == EventKind::options;
    });
    for (Event& event : events) {
        event.options.clear();
        if (event.kind == EventKind::said && event.actor == character) {
            event.text = fmt::format("{} says: {}", name, event.words);
        }
    }
    return events;
}

std::string public_text_of(const world::Outcome& outcome) {
    std::string text;
    for (const Notification& notification : outcome.notifications) {
        if (notification.reach != Notification::Reach::personal &&
            !notification.event.text.empty()) {
            (text += text.empty() ? "" : "\n") += notification.event.text;
        }
    }
    return text;
}

std::string passage_of(std::vector<Event> events, bool answers_unechoed_line) {
    std::erase_if(events, [&](const Event& event) {
        return answers_unechoed_line &&
               (event.kind == EventKind::refusal || event.kind == EventKind::notice ||
                event.kind == EventKind::document);
    });
    return text_of(events);
}

std::string unechoed_line_of(const EntityId& typist, const world::Outcome& outcome) {
    for (const Notification& notification : outcome.notifications) {
        const auto own =
            std::ranges::find(notification.personal, typist, &Notification::Wording::listener);
        if (notification.event.kind == EventKind::typed && own != notification.personal.end() &&
            !own->is_told) {
            return notification.event.text + '\n';
        }
    }
    return "";
}

Event refusal_to_the_muted() {
    return {.kind = EventKind::refusal,
            .text = "A moderator has muted you, so nobody heard that.",
            .cue = cues::muted};
}

void silence(world::Outcome& outcome, const EntityId& character) {
    bool has_spoken = false;
    std::erase_if(outcome.notifications, [&](const Notification& notification) {
        const Event& event = notification.event;
        has_spoken = has_spoken || (event.actor == character && is_speech(event));
        return event.actor == character &&
               (has_own_words(event) || event.kind == EventKind::overheard);
    });
    if (has_spoken) {
        outcome.notifications.push_back(world::chat::to(character, refusal_to_the_muted()));
    }
}

}  // namespace stanze::server
