#include "agents/client/story_pager.hpp"

#include <utility>

#include "schema/language/message.hpp"

namespace stanze::agents {

void StoryPager::receive(const Update& update) {
    if (std::exchange(was_key_wanted_, is_key_wanted()) && update.done != 0) {
        text_.separate();  // A key has no echo to part its answer from the last one.
    }
    const bool was_scrolled = text_.is_scrolled();
    bool is_the_storys = update.done != 0;
    for (const Event& event : update.events) {
        if (!event.text.empty()) {
            text_.add(event);
            is_the_storys = is_the_storys || event.kind == EventKind::narration;
        }
    }
    if (is_the_storys) {
        text_.hold_unread();
    } else if (!update.events.empty() && !was_scrolled) {
        text_.mark_as_read();
    }
    input_.on_update(update);
}

void StoryPager::submit(const std::string& line) {
    text_.separate();
    text_.catch_up();
    if (!line.empty() || !is_key_wanted()) {
        text_.add_typed(line);
    }
    input_.type(line);
}

bool StoryPager::press(std::string_view key) {
    if (text_.is_scrolled() && (key == "enter" || key == "space")) {
        text_.turn_pages(1);
    } else if (text_.is_scrolled() && key == "escape") {
        text_.catch_up();
    } else if (is_key_wanted() && key != "enter") {
        text_.catch_up();
        input_.press(std::string(key));
    } else {
        return false;
    }
    return true;
}

std::string StoryPager::hint() {
    if (text_.is_scrolled()) {
        return in_words(mirror_.language(), "client.more_to_read"_msg);
    }
    return is_key_wanted() ? in_words(mirror_.language(), "client.press_a_key"_msg) : "";
}

}  // namespace stanze::agents
