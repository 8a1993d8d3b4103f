#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "schema/protocol/request.hpp"

namespace stanze {

enum class EventKind : std::uint8_t {
    narration,  // Also how a client reads a kind that is newer than it is.
    room,       // A description of the room, whose first line is the room's name.
    refusal,
    notice,  // From the server, not from the world.
    arrived,
    departed,
    took,
    dropped,
    gave,
    acted,  // Something that one of the world's rules made of a command.
    said,
    whispered,
    emoted,
    won,
    lost,
    choices,  // What the player can answer in a dialogue, a numbered line each.
    options,  // Other commands that the player could give.
    // These mostly have no text.
    walked,
    animated,
    picture,
    sound,
    shake,
    thought,
    // From a party.
    typed,
    document,
    // Only minds get these.
    ordered,
    invited,
    confided,
    stirred,
    called,
    overheard,
};

struct Option {
    std::string text;
    Command command;

    bool operator==(const Option&) const = default;
};

// How a part of a text looks. It counts in Unicode code points.
struct Span {
    int from = 0;
    int length = 0;
    bool bold = false;
    bool italic = false;
    bool fixed = false;  // Its columns line up, as in a map or a menu.
    bool reverse = false;

    bool operator==(const Span&) const = default;
};

// Something that happened, worded for whoever receives it.
struct Event {
    EventKind kind = EventKind::narration;
    std::string text;
    EntityId actor;
    EntityId thing;
    EntityId target;
    std::string direction;
    std::string words;  // What was said, whispered or emoted, as it was typed.
    std::string cue;    // A file, an animation, or a speaker's expression.
    Path path;
    std::vector<Option> options;
    bool aside = false;       // Said in the player's own dialogue with a character.
    std::vector<Span> spans;  // In order, and apart.
    int amount = 0;
    std::string name;  // Of an actor whom the receiver may not be able to see.
    // Not on the wire. It is the same for all witnesses, and is about the time in microseconds.
    std::uint64_t serial = 0;

    bool operator==(const Event&) const = default;
};

inline bool is_aloud(const Event& event) {
    return event.kind == EventKind::said || event.kind == EventKind::emoted;
}

inline Event notice(std::string text) {
    return {.kind = EventKind::notice, .text = std::move(text)};
}

inline Event refusal(std::string text) {
    return {.kind = EventKind::refusal, .text = std::move(text)};
}

}  // namespace stanze
