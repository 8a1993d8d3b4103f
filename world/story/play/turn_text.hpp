#pragma once

#include <optional>
#include <string>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/story/file/blorb.hpp"
#include "world/story/glk/output.hpp"

namespace stanze::story {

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

    // If asked, it adds to each link the line that follows it, and puts words in reverse in
    // brackets, since they may be a menu's choice.
    Event narration(const Blorb& blorb, bool marks_links, bool marks_reverse) const;

private:
    // These do not part runs, so that colours and pictures change neither words nor headings.
    struct Change {
        std::size_t at = 0;
        glk::Format format;
        std::optional<glk::Illustration> picture;
        Word link = 0;  // It is the picture's.
    };

    std::vector<glk::TextRun> runs_;
    std::vector<Change> changes_;
    std::size_t pictures_ = 0;
    std::size_t characters_ = 0;
};

}  // namespace stanze::story
