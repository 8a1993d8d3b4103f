#include "server/commands/functions.hpp"
#include "server/sessions/party_list.hpp"

namespace stanze::server {
namespace {

// Returns null unless the listener is in the speaker's game.
const OnlineUser* listener_of(const CommandScope& scope, const OnlineUser& speaker,
                              const world::Speech& whisper) {
    if (!whisper.listener.empty()) {
        return scope.games.of(speaker).player_of(whisper.listener);
    }
    const Member* member = scope.roster.named(whisper.name);
    const OnlineUser* listener = member != nullptr ? scope.state.user_of(member->account) : nullptr;
    return listener != nullptr && listener->place.game == speaker.place.game ? listener : nullptr;
}

void whisper(CommandContext& context, const world::Speech& speech) {
    const OnlineUser* listener = listener_of(context, *context.user(), speech);
    const std::string& words = speech.words;
    if (listener == nullptr || !listener->is_player() || words.empty()) {
        deny("Whisper to somebody in the party, as @NAME TEXT.");
    }
    context.require_a_voice();
    const Member& caller = *context.caller;
    Event event{.kind = EventKind::whispered,
                .text = fmt::format("{} whispers to you: {}", caller.name, words),
                .words = words,
                .name = caller.name};
    context.tell({&listener->member->account, 1}, event, caller.account);
    event.text = fmt::format("You whisper to {}: {}", listener->member->name, words);
    context.answer(std::move(event));
}

void speak(CommandContext& context, const Party& party, EventKind kind, std::string_view words) {
    const Member& caller = *context.caller;
    if (words.empty()) {
        deny("Add your words.");
    }
    context.require_a_voice();
    Event event{.kind = kind,
                .text = kind == EventKind::said
                            ? fmt::format("[party] {} says: {}", caller.name, words)
                            : fmt::format("[party] * {} {}", caller.name, words),
                .words = std::string(words),
                .cue = cues::party,
                .name = caller.name};
    if (GameInstance* instance = context.games.awake(party.game)) {
        instance->recap_log().note(event, RecapLog::everywhere(), caller);
        instance->recap_log().flush();  // Those who are away have yet to read it.
    }
    context.tell(party, event, caller.account);
}

std::string advice_to_spectators(const CommandContext& context) {
    return fmt::format(
        "You are a spectator. You can: say TEXT, look, who, follow ACTOR, {0} sit, {0} leave, {0} "
        "help.",
        context.typed("party"));
}

}  // namespace

bool is_of_spectators(const CommandScope& scope, const OnlineUser& user,
                      const world::ParsedInput& input) {
    if (user.place.is_watching) {
        return input.word != "quit";
    }
    const OnlineUser* listener =
        is_party_game(user.place.game) && input.speech && input.is_whisper()
            ? listener_of(scope, user, *input.speech)
            : nullptr;
    return listener != nullptr && listener->place.is_watching;
}

void attend_to_spectators(CommandContext& context, const world::ParsedInput& input) {
    if (!input.speech) {
        throw Denial{advice_to_spectators(context)};
    }
    if (input.is_whisper()) {
        whisper(context, *input.speech);
    } else {
        speak(context, *context.parties.of(context.account()), input.speech->kind,
              input.speech->words);
    }
}

void look_as_spectator(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(
        context.greeter.opening_for_spectator(*context.user(), /*is_newcomer=*/false).back());
}

void list_members(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.answer(notice(description_of(context.state, party)));
}

void show_spectator_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(notice(advice_to_spectators(context)));
}

void say_to_party(CommandContext& context, const Party& party, std::string_view words) {
    speak(context, party, EventKind::said, words);
}

void follow(CommandContext& context, const Party& party, std::string_view name) {
    const Member& actor = member_called(context, party, name);
    const Seat* seat = party.seat_of(actor.account);
    if (party.seat_of(context.account()) != nullptr) {
        deny(R"(You are an actor. To watch, type "{} stand" first.)", context.typed("party"));
    }
    if (seat == nullptr) {
        deny("{} is not an actor.", actor.name);
    }
    context.parties.follow(party, context.account(), seat->id);
    context.touch(context.account());
    context.answer("You follow {}{}.", actor.name,
                   context.state.user_of(actor.account) == nullptr ? ", once they are back" : "");
}

}  // namespace stanze::server
