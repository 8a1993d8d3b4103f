#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/story/glk/output.hpp"

namespace stanze::story {

// What a story prints in one turn, on its way to becoming an event.
class Prose {
public:
    // A Fault past the limit.
    void add(const std::vector<glk::Run>& runs);

    std::size_t size() const { return characters_; }

    // Its last characters.
    std::u32string tail(std::size_t most) const;

    // The last few runs in bold that are short and start a line, but for the story's title. Inform
    // names a room so.
    std::vector<std::string> headings() const;

    // Without the blank lines around it and the bare prompt, which clients have their own of.
    // Links are followed by the line that follows them, if the story waits for one. If it waits for
    // a key, words in reverse may be a menu's choice, and are put in brackets.
    Event narration(bool marks_links, bool marks_reverse) const;

private:
    std::vector<glk::Run> runs_;
    std::size_t characters_ = 0;
};

// Any characters, as text that is safe to send.
std::string printable(std::u32string text);

// Lines whose columns line up.
Event fixed_narration(const std::vector<std::string>& rows);

// The last lines of an event, within about so many bytes.
Event tail_of(Event event, std::size_t most_bytes);

}  // namespace stanze::story
