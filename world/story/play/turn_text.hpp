#pragma once

#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/story/glk/output.hpp"

namespace stanze::story {

// A menu may show its choice only by how it looks, which plain text would lose. So this gives the
// rows of the cells with brackets around what stands out. It gives none if nothing does, or if the
// menu has a pointer of its own.
std::optional<std::vector<std::u32string>> with_highlights_marked(
    const std::vector<std::u32string>& cells);

// This collects what a story prints in one turn, and makes an event of it.
class TurnText {
public:
    // Text past the limit is a Fault.
    void add(const std::vector<glk::TextRun>& runs);

    std::size_t size() const { return characters_; }

    std::u32string tail(std::size_t most) const;

    // Returns the last few short runs in bold that start a line, other than the story's title. That
    // is how Inform names a room.
    std::vector<std::string> headings() const;

    // Drops the blank lines around the text and its bare prompt, since clients show their own. If
    // asked, it adds to each link the line that follows it, and puts words in reverse in brackets,
    // since they may be a menu's choice.
    Event narration(bool marks_links, bool marks_reverse) const;

private:
    std::vector<glk::TextRun> runs_;
    std::size_t characters_ = 0;
};

// Turns any characters into text that is safe to send.
std::string printable(std::u32string text);

// Makes an event of lines whose columns must line up.
Event fixed_narration(const std::vector<std::string>& rows);

// Keeps the last lines of an event, within about so many bytes.
Event tail_of(Event event, std::size_t most_bytes);

}  // namespace stanze::story
