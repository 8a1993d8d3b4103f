#include "world/chat/lobby.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace stanze::world {
namespace {

constexpr const char* name = "Lobby";
constexpr const char* description =
    R"(Games here are played by parties. Make one with "party new NAME", or see the others with )"
    R"("party list" and come in with "party join NAME" or "party watch NAME".)";

}  // namespace

bool Lobby::claims(const ParsedInput& input) const {
    constexpr auto own_words =
        std::to_array<std::string_view>({"", "look", "l", "who", "help", "quit"});
    return input.is_marked && std::ranges::count(own_words, input.word) > 0;
}

std::optional<Outcome> Lobby::respond(const EntityId& character, const ParsedInput& input) {
    if (input.speech) {
        return chat::speak(occupancy(), character, *input.speech);
    }
    const auto answer = [&](Event event) {
        return Outcome{.notifications = {chat::to(character, std::move(event))}};
    };
    const std::string& verb = input.word;
    if (verb == "quit") {
        return Outcome{.quit = true};
    }
    if (verb == "look" || verb == "l" || verb.empty()) {
        return answer(look(character));
    }
    if (verb == "who") {
        return answer(chat::who(occupancy(), character));
    }
    if (verb == "help") {
        return answer(
            notice(fmt::format("{}\nHere you can also: say TEXT, whisper NAME TEXT, emote TEXT, "
                               "look, who, roles, quit.",
                               description)));
    }
    return answer(refusal(R"(This is the lobby, and the game begins in a party. Type "party" to )"
                          R"(see what comes next, or "say TEXT" to talk.)"));
}

Event Lobby::look(const EntityId& character) const {
    return {.kind = EventKind::room,
            .text = fmt::format("{}\n{}\n{}", name, description,
                                chat::who(occupancy(), character).text)};
}

Welcome Lobby::welcome(const EntityId& /*character*/, Language /*language*/) const {
    return {title_, {"say", "whisper", "emote", "look", "who", "roles", "become", "help", "quit"}};
}

std::vector<Event> Lobby::opening(const EntityId& character, bool newcomer,
                                  Language /*language*/) const {
    return {notice(fmt::format("Welcome{} to {}, {}.", newcomer ? "" : " back", title_,
                               occupancy().person(character).name)),
            look(character)};
}

Scene Lobby::scene(const EntityId& room, Language language) const {
    Scene scene = SingleRoomGame::scene(room, language);
    scene.room.name = name;
    scene.room.description = description;
    return scene;
}

}  // namespace stanze::world
