#include "server/commands/functions.hpp"
#include "server/games/spectator_filter.hpp"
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
        deny("spectating.whisper_to_whom"_msg);
    }
    context.require_a_voice();
    const Member& caller = *context.caller;
    const Event event{.kind = EventKind::whispered, .words = words, .name = caller.name};
    context.tell({&listener->member->account, 1},
                 {{"spectating.whispers"_msg, {{"name", caller.name}, {"words", words}}}, event},
                 caller.account);
    context.answer(Telling{
        {"spectating.you_whisper"_msg, {{"name", listener->member->name}, {"words", words}}},
        event});
}

void speak(CommandContext& context, const Party& party, EventKind kind, std::string_view words) {
    const Member& caller = *context.caller;
    if (words.empty()) {
        deny("spectating.needs_words"_msg);
    }
    context.require_a_voice();
    const Message text = speech_text(kind, caller.name, words, /*is_to_party=*/true);
    Event event{.kind = kind,
                .text = text.in(context.language),
                .words = std::string(words),
                .cue = cues::party,
                .name = caller.name};
    if (GameInstance* instance = context.games.awake(party.game)) {
        instance->recap_log().note(event, RecapLog::everywhere(), caller, context.language);
        instance->recap_log().flush();  // Those who are away have yet to read it.
    }
    context.tell(party, {text, std::move(event)}, caller.account);
}

Message advice_to_spectators(const CommandContext& context) {
    return {"spectating.advice"_msg, {{"party", context.typed("party")}}};
}

}  // namespace

bool is_of_spectators(const CommandScope& scope, const OnlineUser& user,
                      const world::ParsedInput& input) {
    if (user.place.is_watching) {
        return input.verb != "quit";
    }
    const OnlineUser* listener =
        is_party_game(user.place.game) && input.speech && input.is_whisper()
            ? listener_of(scope, user, *input.speech)
            : nullptr;
    return listener != nullptr && listener->place.is_watching;
}

void attend_to_spectators(CommandContext& context, const world::ParsedInput& input) {
    if (!input.speech) {
        deny(advice_to_spectators(context));
    }
    if (input.is_whisper()) {
        whisper(context, *input.speech);
    } else {
        speak(context, *context.parties.of(context.account()), input.speech->kind,
              input.speech->words);
    }
}

void look_as_spectator(CommandContext& context, std::string_view /*arguments*/) {
    const Event room =
        context.greeter.opening_for_spectator(*context.user(), /*is_newcomer=*/false).back();
    context.answer(Telling{Message::verbatim(room.text), room});
}

void list_members(CommandContext& context, const Party& party, std::string_view /*arguments*/) {
    context.answer(description_of(context.state, party, context.language));
}

void show_spectator_help(CommandContext& context, std::string_view /*arguments*/) {
    context.answer(advice_to_spectators(context));
}

void say_to_party(CommandContext& context, const Party& party, std::string_view words) {
    speak(context, party, EventKind::said, words);
}

void follow(CommandContext& context, const Party& party, std::string_view name) {
    const Member& actor = member_called(context, party, name);
    const Seat* seat = party.seat_of(actor.account);
    if (party.seat_of(context.account()) != nullptr) {
        deny("spectating.has_seat"_msg, {{"party", context.typed("party")}});
    }
    if (seat == nullptr) {
        deny("spectating.no_actor"_msg, {{"name", actor.name}});
    }
    context.parties.follow(party, context.account(), seat->id);
    context.touch(context.account());
    context.answer(
        "spectating.follow"_msg,
        {{"name", actor.name}, {"away", context.state.user_of(actor.account) == nullptr}});
}

}  // namespace stanze::server
