#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "schema/protocol/view.hpp"
#include "world/story/glk/glk.hpp"

namespace stanze::story {

// What a copy waits for and shows, so that it need not be loaded to answer for that.
struct Prompt {
    enum class Kind : std::uint8_t { new_game, line, key, file_name, other };

    Kind kind = Kind::new_game;
    glk::FilePrompt file;
    Word timer_milliseconds = 0;
    std::string place;              // Empty until the status line has named one.
    std::vector<std::string> rows;  // Of the status line, or of whatever has taken it over.
    std::optional<Canvas> canvas;
    std::optional<Word> illustration;
    std::string song;
    Event last_words;  // For a player who comes back.

    // What is left to know of an earlier prompt, and all that a machine now shows. A story with no
    // status line is taken to be where the turn's last heading says.
    static Prompt after(const Prompt& earlier, const glk::Glk& glk, const glk::Output& media,
                        const std::string& heading);

    // A menu or a map is more than a status line, and goes into the text.
    bool has_page() const;
    StoryView view(const Blorb& blorb, const std::string& title) const;
};

void transfer(Archive& archive, Prompt& prompt);

}  // namespace stanze::story
