#include "world/company/talk.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"

namespace stanze::world::talk {
namespace {

constexpr std::size_t most_words_in_a_name = 6;

std::string_view rest_after(std::string_view text, std::size_t size) {
    return text::trimmed(text.substr(std::min(size, text.size())));
}

// A whisper must not go astray, so a player is known only by their whole name.
const PersonView* only_npc_with(const std::vector<std::string>& typed,
                                std::span<const PersonView> present) {
    const PersonView* found = nullptr;
    for (const PersonView& person : present) {
        if (!person.player && text::has_phrase(text::plain_words(person.name), typed)) {
            if (found != nullptr) {
                return nullptr;
            }
            found = &person;
        }
    }
    return found;
}

// Of two whose names differ only in accents, it must be the one that was typed.
const PersonView* only_one_called(std::string_view name, const std::vector<std::string>& typed,
                                  std::span<const PersonView> present,
                                  const std::vector<std::vector<std::string>>& names) {
    std::vector<const PersonView*> alike;
    for (std::size_t index = 0; index < present.size(); ++index) {
        if (names[index] == typed) {
            alike.push_back(&present[index]);
        }
    }
    if (alike.size() > 1 && alike.front()->player) {
        std::erase_if(alike, [&](const PersonView* person) {
            return text::words(person->name) != text::words(name);
        });
        return alike.size() == 1 ? alike.front() : nullptr;
    }
    return alike.empty() ? nullptr : alike.front();
}

}  // namespace

Addressed split_address(std::string_view text, std::span<const PersonView> present) {
    std::vector<std::vector<std::string>> names;
    for (const PersonView& person : present) {
        names.push_back(text::plain_words(person.name));
    }
    const std::string_view first = text.substr(0, text.find(' '));
    Addressed best{nullptr, first, rest_after(text, first.size())};
    std::size_t end = first.size();
    for (std::size_t count = 1; count <= most_words_in_a_name; ++count) {
        const std::string_view name = text.substr(0, end);
        const auto typed = text::plain_words(name);
        const PersonView* whole = only_one_called(name, typed, present, names);
        const PersonView* listener = whole != nullptr ? whole : only_npc_with(typed, present);
        // "@ada 2 apples" is not for "ada-2", nor is the smiley in "@ada :)" part of her name.
        if (listener != nullptr && typed.size() >= count && (count == 1 || !listener->player)) {
            best = {listener, name, rest_after(text, end)};
        }
        end = std::min(text.find(' ', end + 1), text.size());
    }
    return best;
}

Telling said(const PersonView& speaker, const EntityId& room, const std::string& words) {
    return {.event = {.kind = EventKind::said,
                      .text = fmt::format("{} says: {}", speaker.name, words),
                      .actor = speaker.id,
                      .words = words},
            .reach = Telling::Reach::room,
            .room = room,
            .personal = {{speaker.id, fmt::format("You say: {}", words)}}};
}

Telling emoted(const PersonView& speaker, const EntityId& room, const std::string& words) {
    return {.event = {.kind = EventKind::emoted,
                      .text = fmt::format("* {} {}", speaker.name, words),
                      .actor = speaker.id,
                      .words = words},
            .reach = Telling::Reach::room,
            .room = room};
}

Telling whispered(const PersonView& speaker, const PersonView& listener, const std::string& words) {
    return {
        .event = {.kind = EventKind::whispered,
                  .actor = speaker.id,
                  .target = listener.id,
                  .words = words},
        .personal = {{speaker.id, fmt::format("You whisper to {}: {}", listener.name, words)},
                     {listener.id, fmt::format("{} whispers to you: {}", speaker.name, words)}}};
}

}  // namespace stanze::world::talk
