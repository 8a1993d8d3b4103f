#pragma once

#include <string>
#include <string_view>

#include "agents/client/story_input_queue.hpp"

namespace stanze::agents {

// Each front-end lays its column of text out, and scrolls it, in its own units.
class PagedText {
public:
    virtual ~PagedText() = default;

    virtual void add(const Event& event) = 0;
    virtual void add_typed(std::string_view line) = 0;
    virtual void separate() = 0;  // Ends the text with one blank line.
    virtual void mark_as_read() = 0;

    // Scrolls back, if need be, so that the first unread row is in view.
    virtual void hold_unread() = 0;
    virtual void turn_pages(int pages) = 0;
    virtual void catch_up() = 0;  // Scrolls to the end, and marks all as read.
    virtual bool is_scrolled() = 0;
};

// Decides how a story's text is paged, and whether a key turns a page or goes to the story. A long
// answer waits for its reader, while the players' talk scrolls by as in any chat.
class StoryPager {
public:
    StoryPager(PagedText& text, const ViewMirror& mirror, StoryInputQueue::Sender send)
        : text_(text), mirror_(mirror), input_(mirror, std::move(send)) {}

    // The mirror must already include the update.
    void receive(const Update& update);
    void submit(const std::string& line);

    // Takes a key that was pressed on an empty line: "enter", or a name that stories know, such as
    // "space" or "up". Returns false if the key is to do what it usually does.
    bool press(std::string_view key);

    // Tells the player which keys are awaited. It is empty when a line is.
    std::string hint();
    bool is_key_wanted() const { return input_.is_key_wanted(); }

private:
    PagedText& text_;
    const ViewMirror& mirror_;
    StoryInputQueue input_;
    bool was_key_wanted_ = false;
};

}  // namespace stanze::agents
