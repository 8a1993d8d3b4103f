#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "schema/boxed.hpp"
#include "schema/protocol/request.hpp"

namespace stanze {

enum class EventKind : std::uint8_t {
    narration,  // A client also reads any kind that it does not know as this one.
    room,       // The first line of the text is the room's name.
    refusal,
    notice,  // It comes from the server, not from the world.
    arrived,
    departed,
    took,
    dropped,
    gave,
    acted,  // One of the world's rules took over a command.
    said,
    whispered,
    emoted,
    won,
    lost,
    choices,  // The text has the answers in a dialogue, a numbered line each.
    options,  // It lists commands that the player could give.
    // These mostly have no text.
    walked,
    animated,
    picture,
    sound,
    shake,
    thought,
    silence,  // The sound that the cue names is to stop.
    // These two come from a party.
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

// An option is a command that a client can offer under that text, and send as it is.
struct Option {
    std::string text;
    Command command;

    bool operator==(const Option&) const = default;
};

// An entry in the menu of a thing or a person either sends its command or opens its options.
struct MenuItem {
    std::string label;
    std::string icon;
    Command command;
    bool is_default = false;  // The command is sent at once, and the item is not shown.
    std::string prompt;       // If set, the player first picks a second thing as the target.
    std::string title;        // This heads the options.
    std::vector<Option> options;
    std::string asks;  // If set, this asks the player for the command's text.

    bool operator==(const MenuItem&) const = default;
};

// A span gives a part of a text its style. It counts in Unicode code points.
struct Span {
    int from = 0;
    int length = 0;
    bool bold = false;
    bool italic = false;
    bool fixed = false;  // Its columns line up, as in a map or a menu.
    bool reverse = false;
    std::string colour;  // These two are "#rrggbb", or empty for the reader's own.
    std::string background;
    std::uint64_t link = 0;  // "@link N" follows it.
    std::string style;       // It is "header", "subheader" or "quote".
    std::string align;
    int zoom = 0;           // It is the size of the letters in per cent, or 0 for the usual one.
    bool stand_in = false;  // The text only says in words what another span shows.
    // A span with a picture or a grid's row has no length.
    std::string image;
    Point size;
    std::string alt;
    std::optional<int> row;  // A click on this line is one on that row of a grid.

    bool operator==(const Span&) const = default;
};

// This is one of the portraits that stand beside a line of a dialogue.
struct StagePortrait {
    EntityId id;
    std::string side;  // It is "left" or "right". Earlier ones stand nearer the edge.
    std::string expression;

    bool operator==(const StagePortrait&) const = default;
};

// A player has told others this about themselves.
struct ProfileView {
    std::string name;
    std::string pronouns;
    std::string description;
    std::string avatar;
    std::string language;  // It is their own choice, if they have made one. Only they are told it.

    bool operator==(const ProfileView&) const = default;
};

// An event is something that happened, worded for whoever receives it.
struct Event {
    EventKind kind = EventKind::narration;
    std::string text;
    EntityId actor;
    EntityId thing;
    EntityId target;
    std::string direction;
    std::string words;  // This was said, whispered or emoted, exactly as it was typed.
    std::string cue;    // It names a file, an animation, or a speaker's expression.
    Path path;
    std::vector<Option> options;
    bool aside = false;       // It was said in the player's own dialogue with a character.
    std::vector<Span> spans;  // They are in order, and do not overlap.
    int amount = 0;
    std::string name;  // It names an actor whom the receiver may not be able to see.
    // The serial is not sent. It is the same for all witnesses, and near the time in microseconds.
    std::uint64_t serial = 0;
    std::vector<MenuItem> menu;  // It comes with the answer to "actions THING".
    std::string voice;           // This sound file is a recording of the words.
    std::vector<StagePortrait> stage;
    Boxed<ProfileView> profile;  // It comes with the answer to "profile".
    Boxed<Saying> saying;        // A mind can pass on a memory in these words.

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
