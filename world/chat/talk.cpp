#include "world/chat/talk.hpp"

#include <algorithm>

#include "schema/language/message.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"

namespace stanze::world::talk {
namespace {

constexpr std::size_t most_words_in_a_name = 6;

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

// If two names differ only in accents, the one that was typed is meant.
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

Addressed find_listener(const Speech& whisper, std::span<const PersonView> present) {
    if (!whisper.listener.empty()) {
        const auto found = std::ranges::find(present, whisper.listener, &PersonView::id);
        return {found == present.end() ? nullptr : &*found, whisper.words};
    }
    const auto names = transformed(
        present, [](const PersonView& person) { return text::plain_words(person.name); });
    const std::string text = whisper.name + ' ' + whisper.words;
    Addressed best;
    std::size_t end = whisper.name.size();
    for (std::size_t count = 1; count <= most_words_in_a_name; ++count) {
        const std::string_view name = std::string_view(text).substr(0, end);
        const auto typed = text::plain_words(name);
        const PersonView* whole = only_one_called(name, typed, present, names);
        const PersonView* listener = whole != nullptr ? whole : only_npc_with(typed, present);
        // "@ada 2 apples" is not for "ada-2", nor is the smiley in "@ada :)" part of her name.
        if (listener != nullptr && typed.size() >= count && (count == 1 || !listener->player)) {
            best = {listener, std::string(text::trimmed(text.substr(end)))};
        }
        end = std::min(text.find(' ', end + 1), text.size());
    }
    return best;
}

Notification said(const PersonView& speaker, const EntityId& room, const std::string& words,
                  Language language) {
    return {.event = {.kind = EventKind::said,
                      .text = in_words(language, "chat.says"_msg,
                                       {{"name", speaker.name}, {"words", words}}),
                      .actor = speaker.id,
                      .words = words},
            .reach = Notification::Reach::room,
            .room = room,
            .personal = {{speaker.id, in_words(language, "chat.you_say"_msg, {{"words", words}})}}};
}

Notification emoted(const PersonView& speaker, const EntityId& room, const std::string& words,
                    Language language) {
    return {.event = {.kind = EventKind::emoted,
                      .text = in_words(language, "chat.emote"_msg,
                                       {{"name", speaker.name}, {"words", words}}),
                      .actor = speaker.id,
                      .words = words},
            .reach = Notification::Reach::room,
            .room = room};
}

Notification whispered(const PersonView& speaker, const PersonView& listener,
                       const std::string& words, Language language) {
    return {.event = {.kind = EventKind::whispered,
                      .actor = speaker.id,
                      .target = listener.id,
                      .words = words},
            .personal = {{speaker.id, in_words(language, "chat.you_whisper"_msg,
                                               {{"name", listener.name}, {"words", words}})},
                         {listener.id, in_words(language, "chat.whispers"_msg,
                                                {{"name", speaker.name}, {"words", words}})}}};
}

}  // namespace stanze::world::talk
