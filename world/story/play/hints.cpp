#include "world/story/play/hints.hpp"

#include "world/story/play/file_desk.hpp"
#include "world/story/play/prose.hpp"

namespace stanze::story {

std::optional<Event> hint_for(const Seat& seat) {
    switch (seat.prompt.kind) {
        case Prompt::Kind::new_game:
            return notice(
                "Your game has ended. Send any line to start a new one, or @quit to leave.");
        case Prompt::Kind::key:
            return notice(
                "(Any line will do. For a certain key, send it or its name: space, enter, up, "
                "down, escape.)");
        case Prompt::Kind::file_name:
            return file_desk::question_for(seat.copy.files, seat.prompt.file);
        case Prompt::Kind::line:
        case Prompt::Kind::other:
            break;
    }
    return std::nullopt;
}

std::vector<Event> recap(const Seat& seat) {
    const Prompt& prompt = seat.prompt;
    std::vector<Event> events;
    if (prompt.has_page()) {
        events.push_back(fixed_narration(prompt.rows));
    } else if (!prompt.place.empty() && !prompt.last_words.text.starts_with(prompt.place)) {
        events.push_back({.kind = EventKind::room, .text = prompt.place});
    }
    if (!prompt.last_words.text.empty() &&
        !(prompt.has_page() && events.front() == prompt.last_words)) {
        events.push_back(prompt.last_words);
    }
    if (auto hint = hint_for(seat)) {
        events.push_back(std::move(*hint));
    }
    return events;
}

}  // namespace stanze::story
