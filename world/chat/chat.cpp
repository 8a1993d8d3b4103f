#include "world/chat/chat.hpp"

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/chat/talk.hpp"

namespace stanze::world::chat {
namespace {

constexpr std::size_t most_names = limits::players_short_of_a_crowd;

std::string names_of(const Occupancy& occupancy, const auto& characters, const auto& is_wanted) {
    std::vector<std::string_view> names;
    std::size_t count = 0;
    for (const EntityId& character : characters) {
        if (is_wanted(character) && ++count <= most_names) {
            names.emplace_back(occupancy.person(character).name);
        }
    }
    return fmt::format("{}{}", text::join(names, ", "),
                       count > most_names ? fmt::format(" and {} more", count - most_names) : "");
}

Notification whisper(const Occupancy& occupancy, const EntityId& speaker, const Speech& speech) {
    const std::vector<PersonView> present = occupancy.people_in(occupancy.room_of(speaker));
    const auto [listener, words] = talk::find_listener(speech, present);
    if (listener == nullptr) {
        return to(speaker,
                  refusal(fmt::format(
                      R"(Nobody called "{}" is here, so nothing was whispered. Try @who or @help.)",
                      speech.listener.empty() ? speech.name : speech.listener.value)));
    }
    return words.empty() ? to(speaker, refusal("What do you want to whisper? Write @NAME TEXT."))
                         : talk::whispered(occupancy.person(speaker), *listener, words);
}

}  // namespace

Notification to(const EntityId& listener, Event event) {
    std::string text = std::move(event.text);
    return {.event = std::move(event), .personal = {{listener, std::move(text), /*is_told=*/true}}};
}

Outcome speak(const Occupancy& occupancy, const EntityId& speaker, const Speech& speech) {
    if (speech.kind == EventKind::whispered) {
        return {.notifications = {whisper(occupancy, speaker, speech)}, .is_secret = true};
    }
    if (speech.words.empty()) {
        return {.notifications = {to(speaker, refusal("Add your words, as in @everyone hello."))}};
    }
    const auto word = speech.kind == EventKind::said ? talk::said : talk::emoted;
    return {.notifications = {
                word(occupancy.person(speaker), occupancy.room_of(speaker), speech.words)}};
}

Notification announce(const Occupancy& occupancy, const EntityId& character, EventKind kind,
                      std::string_view deed) {
    return {.event = {.kind = kind,
                      .text = fmt::format("{} {}.", occupancy.person(character).name, deed),
                      .actor = character},
            .reach = Notification::Reach::room,
            .room = occupancy.room_of(character),
            .personal = {{character}}};
}

std::optional<Event> others_here(const Occupancy& occupancy, const EntityId& character) {
    const std::string names = names_of(occupancy, occupancy.ids_in(occupancy.room_of(character)),
                                       [&](const EntityId& other) { return other != character; });
    return names.empty() ? std::nullopt
                         : std::optional(notice(fmt::format("Also here: {}.", names)));
}

Event who(const Occupancy& occupancy, const EntityId& character) {
    Event event = others_here(occupancy, character).value_or(notice("Nobody else is here."));
    const EntityId& here = occupancy.room_of(character);
    const std::string names =
        names_of(occupancy, occupancy.everybody(),
                 [&](const EntityId& other) { return occupancy.room_of(other) != here; });
    if (!names.empty()) {
        event.text += fmt::format("\nElsewhere in the story: {}.", names);
    }
    return event;
}

}  // namespace stanze::world::chat
