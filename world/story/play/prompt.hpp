#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "schema/protocol/view.hpp"
#include "world/story/glk/glk.hpp"
#include "world/story/rooms/shown_room.hpp"

namespace stanze::story {

// A prompt records what a copy waits for and shows, so that it need not be loaded to tell.
struct Prompt {
    enum class Kind : std::uint8_t { new_game, line, key, file_name, other };  // It is stored.

    Kind kind = Kind::new_game;
    glk::FilePrompt file;
    Word timer_milliseconds = 0;
    ShownRoom place;
    std::vector<std::string> rows;  // They are the status line, or whatever has taken it over.
    std::optional<Canvas> canvas;
    std::optional<Word> illustration;
    std::string song;
    Event last_words;             // A player who comes back reads them again.
    bool has_highlights = false;  // They are in brackets in the rows.
    std::string entered;          // The story has begun the player's line with this.
    bool is_final = false;        // The story asks what to do now that the game is won or lost.
    std::vector<Span> row_spans;
    glk::Colours colours;
    std::string canvas_alt;
    bool wants_click = false;  // It is wanted on the canvas.

    // Combines what still holds of an earlier prompt with all that a machine now shows.
    static Prompt after(const Prompt& earlier, const glk::Glk& glk, const glk::Output& media,
                        ShownRoom place);

    // Takes note of what the story has said since the earlier prompt.
    void note(const Event& narration);

    // A menu or a map is more than a status line, and goes into the text.
    bool has_page() const;
    Event page() const;
    StoryView view(const Blorb& blorb, const std::string& title) const;
};

// A record of the first release ends early, and the rest is then left as it is.
void transfer(Serializer& serializer, Prompt& prompt);

// What came with colours is stored apart, at the very end of a player's record.
void transfer_appearance(Serializer& serializer, Prompt& prompt);

}  // namespace stanze::story
