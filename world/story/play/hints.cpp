#include "world/story/play/hints.hpp"

#include <fmt/core.h>

#include "world/story/play/player_files.hpp"
#include "world/story/play/turn_text.hpp"

namespace stanze::story {
namespace {

std::optional<Event> hint_for(const SavedPlayer& player) {
    switch (player.prompt.kind) {
        case Prompt::Kind::new_game:
            return notice(
                "Your game has ended. Send any line to start a new one, or @quit to leave.");
        case Prompt::Kind::key:
            return notice(
                "(Any line will do. For a certain key, send it or its name: space, enter, up, "
                "down, escape.)");
        case Prompt::Kind::file_name:
            return player_files::question_for(player.copy.files, player.prompt.file);
        case Prompt::Kind::line:
            if (!player.prompt.entered.empty()) {
                return notice(fmt::format(
                    R"((Your line starts with "{}". Send the rest, or @cancel to erase that.))",
                    player.prompt.entered));
            }
            break;
        case Prompt::Kind::other:
            break;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Event> hint_after(const Prompt& earlier, const SavedPlayer& player, bool was_asked) {
    const Prompt& now = player.prompt;
    const bool is_news = now.kind != earlier.kind || now.entered != earlier.entered;
    return is_news || (was_asked && now.kind != Prompt::Kind::key) ? hint_for(player)
                                                                   : std::nullopt;
}

std::vector<Event> recap(const SavedPlayer& player) {
    const Prompt& prompt = player.prompt;
    std::vector<Event> events;
    if (prompt.has_page()) {
        events.push_back(fixed_narration(prompt.rows));
    } else if (!prompt.last_words.text.starts_with(prompt.place.name)) {
        events.push_back({.kind = EventKind::room, .text = prompt.place.name});
    }
    if (!prompt.last_words.text.empty() &&
        !(prompt.has_page() && events.front() == prompt.last_words)) {
        events.push_back(prompt.last_words);
    }
    if (auto hint = hint_for(player)) {
        events.push_back(std::move(*hint));
    }
    return events;
}

}  // namespace stanze::story
