#include "server/games/spectator_filter.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/state/keywords.hpp"
#include "world/chat/chat.hpp"

namespace stanze::server {
namespace {

using world::Notification;

bool is_speech(const Event& event) {
    return (is_aloud(event) || event.kind == EventKind::whispered) && !event.aside;
}

bool is_word_for_speaking(const std::string& word, Language language) {
    constexpr auto common_words =
        std::to_array<std::string_view>({"say", "shout", "whisper", "emote", "everyone"});

    return std::ranges::count(common_words, world::common_word(word, language)) > 0 ||
           is_keyword(word, "tell", language);
}

bool could_begin_speech(std::string_view word, const Roster& roster, Language language) {
    const auto is_telling = [&](const std::string& part) {
        return is_word_for_speaking(part, language) || roster.named(part) != nullptr;
    };
    return word.find_first_of("@/") != std::string_view::npos ||
           is_telling(std::string(word.substr(0, word.find_last_not_of(":,.;!?") + 1))) ||
           std::ranges::any_of(text::words(word), is_telling);
}

}  // namespace

RoomView waiting_room(Language language) {
    return {.id = {"(wings)"},
            .name = in_words(language, "spectating.wings"_msg),
            .description = in_words(language, "spectating.wings_description"_msg)};
}

Message speech_text(EventKind kind, const std::string& name, std::string_view words,
                    bool is_to_party) {
    const Message speech(kind == EventKind::said ? "spectating.said"_msg : "spectating.emoted"_msg,
                         {{"name", name}, {"words", words}});
    return is_to_party ? Message("spectating.to_party"_msg, {{"speech", speech}}) : speech;
}

bool has_own_words(const Event& event) {
    return is_speech(event) || event.kind == EventKind::typed;
}

bool is_echoed(const world::ParsedInput& input, const world::Outcome& outcome) {
    const auto rules_it_out = [](const Notification& notification) {
        const EventKind kind = notification.event.kind;
        return has_own_words(notification.event) || kind == EventKind::refusal ||
               kind == EventKind::options || kind == EventKind::notice;
    };
    const auto* command = std::get_if<Command>(&input.input);
    const bool is_walk = command != nullptr && command->to;
    return !is_walk && !outcome.has_more && !outcome.notifications.empty() && !input.speech &&
           !outcome.is_secret && !outcome.has_answer &&
           std::ranges::none_of(outcome.notifications, rules_it_out);
}

std::string line_of(const world::Game& game, const Input& input, Language language) {
    const auto* command = std::get_if<Command>(&input);
    const world::Coaching* coaching = game.offers().coaching;
    return command != nullptr && coaching != nullptr ? coaching->words_for(*command, language)
                                                     : world::as_line(input);
}

std::string line_for_moderators(std::string_view line, bool is_gibberish, const Roster& roster,
                                Language language) {
    constexpr std::size_t most_bytes = 100;
    const std::string_view start = text::head(line, most_bytes);
    std::size_t length = 0;
    for (const std::string_view word : text::split(start, ' ')) {
        length = static_cast<std::size_t>(word.data() - start.data()) + word.size();
        if (is_gibberish || start.find_first_of("\"'") == 0 ||
            could_begin_speech(word, roster, language)) {
            break;
        }
    }
    return std::string(line.substr(0, length)) + (length < line.size() ? " …" : "");
}

std::vector<Event> as_watched(std::vector<Event> events, const EntityId& character,
                              const std::string& name, Language language) {
    std::erase_if(events, [](const Event& event) {
        return event.kind == EventKind::whispered || event.kind == EventKind::options;
    });
    for (Event& event : events) {
        event.options.clear();
        if (event.kind == EventKind::said && event.actor == character) {
            event.text =
                speech_text(event.kind, name, event.words, /*is_to_party=*/false).in(language);
        }
    }
    return events;
}

std::string public_text_of(const world::Outcome& outcome, Language language) {
    std::string text;
    for (const Notification& notification : outcome.notifications) {
        if (notification.reach != Notification::Reach::personal && notification.is_in(language) &&
            !notification.event.text.empty()) {
            (text += text.empty() ? "" : "\n") += notification.event.text;
        }
    }
    return text;
}

std::string passage_of(std::vector<Event> events, bool answers_unechoed_line) {
    std::erase_if(events, [&](const Event& event) {
        return answers_unechoed_line &&
               (event.kind == EventKind::refusal || event.kind == EventKind::notice ||
                event.kind == EventKind::document);
    });
    return text_of(events);
}

std::string unechoed_line_of(const EntityId& typist, const world::Outcome& outcome,
                             Language language) {
    for (const Notification& notification : outcome.notifications) {
        const auto own =
            std::ranges::find(notification.personal, typist, &Notification::Wording::listener);
        if (notification.event.kind == EventKind::typed && notification.is_in(language) &&
            own != notification.personal.end() && !own->is_told) {
            return notification.event.text + '\n';
        }
    }
    return "";
}

Telling refusal_to_the_muted() {
    return as_refusal("discipline.unheard"_msg, cues::muted);
}

void silence(const world::Game& game, world::Outcome& outcome, const EntityId& character) {
    bool has_spoken = false;
    std::erase_if(outcome.notifications, [&](const Notification& notification) {
        const Event& event = notification.event;
        has_spoken = has_spoken || (event.actor == character && is_speech(event));
        return event.actor == character &&
               (has_own_words(event) || event.kind == EventKind::overheard);
    });
    if (has_spoken) {
        game.in_each_language(outcome.notifications, [&](Language language) {
            outcome.notifications.push_back(
                world::chat::to(character, refusal_to_the_muted().in(language)));
        });
    }
}

}  // namespace stanze::server
