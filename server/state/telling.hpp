#pragma once

#include <functional>
#include <utility>

#include "schema/language/message.hpp"
#include "schema/protocol/event.hpp"

namespace stanze::server {

// A telling is an event from the server, whose text is worded once its reader is known.
struct Telling {
    Message text;
    Event event{.kind = EventKind::notice};

    // If set, it takes the text's place. It is for a message with an author's words in it.
    std::function<Message(Language)> text_for;

    Event in(Language language) const {
        Event worded = event;
        worded.text = text_for ? text_for(language).in(language) : text.in(language);
        return worded;
    }
};

inline Telling as_notice(Message text, const char* cue = "") {
    return {std::move(text), {.kind = EventKind::notice, .cue = cue}};
}

inline Telling as_refusal(Message text, const char* cue = "") {
    return {std::move(text), {.kind = EventKind::refusal, .cue = cue}};
}

}  // namespace stanze::server
