#include "world/chat/lobby.hpp"

#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr Key lobby_name = "chat.lobby"_msg;
constexpr Key lobby_description = "chat.about_lobby"_msg;

// Returns the row of the table "lobby" that has the word, in the typist's language or in English.
std::string_view lobby_verb_of(const ParsedInput& input) {
    const auto typed = text::plain_words(input.word);
    for (const Language language : {input.language, in_english}) {
        for (const auto& [verb, words] : language.pack().table("lobby").rows) {
            if (std::ranges::count(words, typed, text::plain_words) > 0) {
                return verb;
            }
        }
    }
    return input.word.empty() ? "look" : "";
}

}  // namespace

bool Lobby::claims(const ParsedInput& input) const {
    return input.is_marked && !lobby_verb_of(input).empty();
}

std::optional<Outcome> Lobby::respond(const EntityId& character, const ParsedInput& input) {
    if (input.speech) {
        return chat::speak(*this, occupancy(), character, *input.speech);
    }
    const std::string_view verb = lobby_verb_of(input);
    if (verb == "quit") {
        return Outcome{.quit = true};
    }
    return chat::answer(*this, character, [&](Language language) {
        if (verb == "look") {
            return look(character, language);
        }
        if (verb == "who") {
            return chat::who(occupancy(), character, language);
        }
        if (verb == "help") {
            return notice(in_words(language, lobby_description) + '\n' +
                          in_words(language, "chat.lobby_help"_msg));
        }
        return refusal(in_words(language, "chat.only_the_lobby"_msg));
    });
}

Event Lobby::look(const EntityId& character, Language language) const {
    return {.kind = EventKind::room,
            .text = in_words(language, lobby_name) + '\n' + in_words(language, lobby_description) +
                    '\n' + chat::who(occupancy(), character, language).text};
}

Welcome Lobby::welcome(const EntityId& /*character*/, Language language) const {
    Welcome welcome{title_in_(language)};
    for (const auto& [verb, words] : language.pack().table("lobby_completion").rows) {
        welcome.verbs.push_back(words.front());
    }
    return welcome;
}

std::vector<Event> Lobby::opening(const EntityId& character, bool newcomer,
                                  Language language) const {
    return {
        chat::welcome(title_in_(language), occupancy().person(character).name, newcomer, language),
        look(character, language)};
}

Scene Lobby::scene(const EntityId& room, Language language) const {
    Scene scene = SingleRoomGame::scene(room, language);
    scene.room.name = in_words(language, lobby_name);
    scene.room.description = in_words(language, lobby_description);
    return scene;
}

std::vector<std::string> Lobby::actions(const EntityId& /*character*/, Language language) {
    const WordTable& verbs = language.pack().table("lobby");
    return {verbs.first("look"), verbs.first("who")};
}

}  // namespace stanze::world
