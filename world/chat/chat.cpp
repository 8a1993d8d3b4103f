#include "world/chat/chat.hpp"

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/chat/talk.hpp"

namespace stanze::world::chat {
namespace {

constexpr std::size_t most_names = limits::players_short_of_a_crowd;

std::string names_of(const Occupancy& occupancy, const auto& characters, const auto& is_wanted,
                     Language language) {
    std::vector<std::string_view> names;
    std::size_t count = 0;
    for (const EntityId& character : characters) {
        if (is_wanted(character) && ++count <= most_names) {
            names.emplace_back(occupancy.person(character).name);
        }
    }
    const std::string listed = text::join(names, ", ");
    return count > most_names ? in_words(language, "chat.and_more"_msg,
                                         {{"names", listed}, {"count", count - most_names}})
                              : listed;
}

Notification whisper(const Occupancy& occupancy, const EntityId& speaker, const Speech& speech,
                     Language language) {
    const std::vector<PersonView> present = occupancy.people_in(occupancy.room_of(speaker));
    const auto [listener, words] = talk::find_listener(speech, present);
    if (listener == nullptr) {
        return to(speaker,
                  refusal(in_words(
                      language, "chat.listener_absent"_msg,
                      {{"name", speech.listener.empty() ? speech.name : speech.listener.value}})));
    }
    return words.empty() ? to(speaker, refusal(in_words(language, "chat.whisper_what"_msg)))
                         : talk::whispered(occupancy.person(speaker), *listener, words, language);
}

}  // namespace

Notification to(const EntityId& listener, Event event) {
    std::string text = std::move(event.text);
    return {.event = std::move(event), .personal = {{listener, std::move(text), /*is_told=*/true}}};
}

Outcome speak(const Game& game, const Occupancy& occupancy, const EntityId& speaker,
              const Speech& speech) {
    Outcome outcome{.is_secret = speech.kind == EventKind::whispered};
    add(outcome, game, [&](Language language) {
        if (speech.kind == EventKind::whispered) {
            return whisper(occupancy, speaker, speech, language);
        }
        if (speech.words.empty()) {
            return to(speaker, refusal(in_words(language, "chat.say_what"_msg)));
        }
        const auto word = speech.kind == EventKind::said ? talk::said : talk::emoted;
        return word(occupancy.person(speaker), occupancy.room_of(speaker), speech.words, language);
    });
    return outcome;
}

void announce(Outcome& outcome, const Game& game, const Occupancy& occupancy,
              const EntityId& character, EventKind kind, Key message) {
    add(outcome, game, [&](Language language) {
        return Notification{
            .event = {.kind = kind,
                      .text =
                          in_words(language, message, {{"name", occupancy.person(character).name}}),
                      .actor = character},
            .reach = Notification::Reach::room,
            .room = occupancy.room_of(character),
            .personal = {{character}}};
    });
}

Event welcome(const std::string& title, const std::string& name, bool is_newcomer,
              Language language) {
    return notice(in_words(language, is_newcomer ? "chat.welcome"_msg : "chat.welcome_back"_msg,
                           {{"title", title}, {"name", name}}));
}

std::optional<Event> others_here(const Occupancy& occupancy, const EntityId& character,
                                 Language language) {
    const std::string names = names_of(
        occupancy, occupancy.ids_in(occupancy.room_of(character)),
        [&](const EntityId& other) { return other != character; }, language);
    return names.empty() ? std::nullopt
                         : std::optional(notice(
                               in_words(language, "chat.also_here"_msg, {{"names", names}})));
}

Event who(const Occupancy& occupancy, const EntityId& character, Language language) {
    Event event = others_here(occupancy, character, language)
                      .value_or(notice(in_words(language, "chat.alone"_msg)));
    const EntityId& here = occupancy.room_of(character);
    const std::string names = names_of(
        occupancy, occupancy.everybody(),
        [&](const EntityId& other) { return occupancy.room_of(other) != here; }, language);
    if (!names.empty()) {
        event.text += '\n' + in_words(language, "chat.elsewhere"_msg, {{"names", names}});
    }
    return event;
}

}  // namespace stanze::world::chat
