#include "server/commands/dispatch.hpp"

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/table.hpp"
#include "server/games/scorekeeping.hpp"
#include "world/chat/chat.hpp"

namespace stanze::server {
namespace {

bool has_server_commands(const CommandScope& scope, const OnlineUser& user) {
    return user.is_player() && scope.state.config.has_community();
}

bool chooses_language_in(Language language, const world::ParsedInput& input) {
    return command_called(input.word, language) == "profile" &&
           is_keyword(text::first_word(input.rest).word, "language", language);
}

// This one command works even in solo play, and in each of the world's languages, since its typist
// may have been given the wrong one. Returns the language that it is typed in.
std::optional<Language> language_of_choice(const ServerState& state,
                                           const world::ParsedInput& input) {
    if (chooses_language_in(input.language, input)) {
        return input.language;
    }
    const Language* other = find_where(state.languages, [&](Language language) {
        return language != input.language && chooses_language_in(language, input);
    });
    return other != nullptr ? std::optional(*other) : std::nullopt;
}

// An NPC, or a player from before a word was the server's, can still be whispered to by that name.
bool is_a_name(const GameInstance& instance, const OnlineUser& user,
               const world::ParsedInput& input) {
    return input.is_marked && input.is_line() && input.word != "party" &&
           std::ranges::any_of(instance.view_for(user).scene.people, [&](const PersonView& person) {
               return text::folded(person.name) == input.word;
           });
}

}  // namespace

world::ParsedInput read_input_of(const CommandScope& scope, const OnlineUser& user,
                                 const Input& input) {
    GameInstance& instance = scope.games.of(user);
    const auto is_ours = [&](const world::ParsedInput& words) {
        const ServerCommand* row =
            has_server_commands(scope, user)
                ? command_for(command_called(words.word, words.language), user)
                : nullptr;
        if (row == nullptr && !(user.is_player() && language_of_choice(scope.state, words))) {
            return false;
        }
        return (row != nullptr && row->access == Access::spectator) ||
               !is_a_name(instance, user, words);
    };
    return world::read_input(input, user.place.is_watching ? nullptr : &instance.game(),
                             std::cref(is_ours), user.language);
}

ServerAction server_action_for(const CommandScope& scope, const OnlineUser& user,
                               const world::ParsedInput& input) {
    if (input.is_server_command) {
        return [&input](CommandContext& context) {
            const Language usual = input.is_line() ? input.language : in_english;
            const std::optional<Language> choosing = language_of_choice(context.state, input);
            context.typed_in = choosing.value_or(usual);
            run_command(context, choosing ? "profile" : command_called(input.word, input.language),
                        input.rest);
        };
    }
    if (!has_server_commands(scope, user)) {
        return nullptr;
    }
    // A story repeats what it is given, so typing into a shared one is a way of speaking.
    const world::SharedKeyboard* keyboard = scope.games.of(user).game().offers().shared_keyboard;
    if (keyboard != nullptr && scope.state.is_muted(*user.member) && !keyboard->is_silent(input)) {
        return [](const CommandContext& context) { context.require_a_voice(); };
    }
    if (keyboard != nullptr && !input.speech && is_visiting(scope.state, *user.member) &&
        !keyboard->is_silent(input)) {
        return [](const CommandContext& /*context*/) { deny("visit.only_looking"_msg); };
    }
    if (is_of_spectators(scope, user, input)) {
        return [&input](CommandContext& context) { attend_to_spectators(context, input); };
    }
    return nullptr;
}

bool is_stopped_by_pause(const CommandScope& scope, const OnlineUser& user,
                         const world::ParsedInput& input) {
    if (!scope.games.is_paused() || user.place.game == lobby_game || user.place.is_watching) {
        return false;
    }
    const bool is_harmless =
        input.rest.empty() &&
        (input.verb == "quit" || input.verb == "who" || input.verb == "help") &&
        (input.is_marked || !scope.games.of(user).game().takes_every_line());
    return !is_harmless && !(input.speech && user.is_player());
}

void add_to_help(const CommandScope& scope, const OnlineUser& user, const world::ParsedInput& input,
                 world::Outcome& outcome) {
    if (input.asks_for_help && has_server_commands(scope, user)) {
        const std::string mark = scope.games.of(user).game().takes_every_line() ? "@" : "";
        world::Notification advice = world::chat::to(
            user.place.character,
            notice(in_words(user.language, "commands.help"_msg,
                            {{"mark", mark}, {"moderator", user.member->is_moderator()}})));
        advice.language = user.language;
        outcome.notifications.push_back(std::move(advice));
    }
}

}  // namespace stanze::server
