#pragma once

#include <optional>
#include <utility>

#include "schema/language/message.hpp"
#include "schema/protocol/event.hpp"

namespace stanze::story {

// This is an event whose text is either the story's own, or a message of ours.
struct ToldEvent {
    static ToldEvent notice(Message words) {
        return {{.kind = EventKind::notice}, std::move(words)};
    }
    static ToldEvent refusal(Message words) {
        return {{.kind = EventKind::refusal}, std::move(words)};
    }

    Event in(Language language) const;

    Event event;
    std::optional<Message> words;  // They come before any text that the event has.
    bool stands_in = false;        // The text only says what a picture shows.
};

}  // namespace stanze::story
