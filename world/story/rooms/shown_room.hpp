#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/story/base/serializer.hpp"

namespace stanze::story {

// This is what a copy calls its room, and where it showed the name. The next will be there too.
struct ShownRoom {
    enum class Source : std::uint8_t {
        unknown,
        text,
        likely_status,  // Nothing has confirmed that this part of the status line is the room.
        status,
    };

    // A position is in a status line, whose fields are parted by two spaces or more.
    struct Position {
        std::size_t row = 0;
        std::size_t field = 0;
        std::string before;  // These are the rest of the field, such as a label or a clock.
        std::string after;
    };

    std::string name;  // It is empty until the story has shown one.
    Source source = Source::unknown;
    Position position;

    bool is_in_status() const {
        return source == Source::likely_status || source == Source::status;
    }
};

// The clues to a room's name are what a turn has shown, and what the story's objects say.
struct Clues {
    bool wants_line = false;  // Menus take the status line over, and they wait for keys.
    std::vector<std::string> rows;
    std::vector<std::string> headings;
    std::string text;

    bool knows_room = false;
    bool has_moved = false;
    std::string object_name;  // The room's own name may be a secret, as in the dark.

    // Says whether the name is in the status line, or is a heading or a whole line of the text.
    bool show(const std::string& name) const;
};

// The name is always one that the player has been shown.
ShownRoom place_after(const ShownRoom& earlier, const Clues& clues);

}  // namespace stanze::story
