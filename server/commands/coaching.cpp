#include <algorithm>
#include <ranges>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/state/wordings.hpp"

namespace stanze::server {
namespace {

std::vector<const OnlineUser*> players_to_help(const CommandContext& context,
                                               const Target& target) {
    if (target.party != nullptr && !target.party->has_started) {
        deny("coaching.not_started"_msg, {{"name", target.party->name}});
    }
    std::vector<const OnlineUser*> players = present_players(context, target);
    if (players.empty()) {
        deny(target.player != nullptr ? "coaching.not_playing"_msg
                                      : "coaching.nobody_playing_in"_msg,
             {{"name", target.label()}});
    }
    return players;
}

// The moderator is shown what the players read, so the game is to word that in their language too.
world::Coaching& coaching_of(const CommandContext& context, GameInstance& instance, Key refusal) {
    if (instance.game().offers().coaching == nullptr) {
        deny(refusal);
    }
    instance.expect(context.language);
    return *instance.game().offers().coaching;
}

// Returns an empty one if none is in that language.
Event first_event_in(const auto& notifications, Language language) {
    const auto* found = find_where(
        notifications, [&](const world::Notification& any) { return any.is_in(language); });
    return found != nullptr ? found->event : Event{};
}

void require_power_over_target(const CommandContext& context, const Target& target) {
    if (target.party != nullptr) {
        require_power_over(context, *target.party);
    }
}

void note_help(CommandContext& context, GameId game, int GameTally::* kind) {
    context.games.tallies().count(game, kind);
    context.games.tallies().note_progress(game);
}

// The log names a player only by their number, so that nothing is left once they are erased.
void audit_help(CommandContext& context, const char* deed, const Target& target,
                std::string_view details) {
    if (target.player != nullptr) {
        context.audit(deed, target.player->account, std::string(details));
    } else {
        context.audit(deed, nobody, fmt::format("{}: {}", target.label().in(in_english), details));
    }
}

// Keeps the hint for those of a group who are away, and returns what to tell the moderator of them.
std::optional<Message> leave_hint_for_absent(CommandContext& context, const Target& target,
                                             const std::string& words) {
    if (target.party == nullptr || target.player != nullptr) {
        return {};
    }
    const Party& party = *target.party;
    std::vector<std::string> names;
    for (const AccountId account : players_of(context.state, party)) {
        if (context.state.user_of(account) != nullptr) {
            continue;
        }
        names.push_back(context.roster.name_of(account));
        if (party.has_started) {
            context.games.wake(party.game)
                .notices()
                .leave_hint(context.game_info().has_shared_keyboard ? passing_character(account)
                                                                    : party.seat_of(account)->body,
                            words);
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    return Message(party.has_started ? "coaching.waits_for"_msg : "coaching.has_missed"_msg,
                   {{"names", text::join(names, ", ")}});
}

// Commands take a thing's or a goal's id, which says little in the log.
std::string name_among(const auto& views, std::string_view id) {
    const auto found = std::ranges::find_if(views, [&](const auto& any) { return any.id == id; });
    return found != views.end() ? found->name : std::string(id);
}

// Returns how many read it.
std::size_t send_own_hint(CommandContext& context, const Target& target, std::string_view words) {
    std::vector<AccountId> readers;
    if (target.player != nullptr) {
        readers = {target.player->account};
    } else if (target.party != nullptr) {
        readers = target.party->member_accounts();
    } else {
        for (const OnlineUser* user : present_players(context, target)) {
            readers.push_back(user->member->account);
        }
    }
    std::erase_if(readers, [&](AccountId account) {
        return context.state.user_of(account) == nullptr ||
               (account == context.account() && target.player == nullptr);
    });
    if (readers.empty()) {
        return 0;
    }
    const Telling hint{{"coaching.hint"_msg, {{"words", words}}},
                       world::hint_event(std::string(words), context.language)};
    context.tell(readers, hint);
    if (GameInstance* instance = context.games.awake(target.game)) {
        if (instance->is_of_a_party()) {
            instance->transcribe(context.account(), hint, readers);
        }
        note_help(context, target.game, &GameTally::hints);
    }
    return readers.size();
}

void hint_to_all(CommandContext& context, std::string_view words) {
    if (words.empty()) {
        deny("coaching.needs_words"_msg);
    }
    std::vector<Target> targets{target_of(nullptr)};
    for (const auto& [game, party] : context.parties.all()) {
        if (party.is_dealt() || context.games.awake(game) != nullptr) {
            targets.push_back(target_of(&party));
        }
    }
    std::size_t readers = 0;
    for (const Target& target : targets) {
        readers += send_own_hint(context, target, words);
    }
    if (readers == 0) {
        deny("coaching.nobody_playing"_msg);
    }
    bool is_kept = false;
    for (const Target& target : targets) {
        if (target.party != nullptr && target.party->has_started) {
            is_kept =
                leave_hint_for_absent(context, target, std::string(words)).has_value() || is_kept;
        }
    }
    context.audit("hint", nobody, fmt::format("all: {}", words));
    context.answer("coaching.sent_to_all"_msg, {{"count", readers}, {"kept", is_kept}});
}

void send_worlds_hint(CommandContext& context, const Target& target) {
    const std::vector<EntityId> characters = characters_of(players_to_help(context, target));
    GameInstance& instance = context.games.wake(target.game);
    world::Coaching& coaching = coaching_of(context, instance, "coaching.no_hints"_msg);
    world::Outcome outcome = coaching.hint(characters);
    if (outcome.notifications.empty()) {
        deny("coaching.no_hint_now"_msg, {{"name", target.label()}});
    }
    const std::string words = wordings_of(instance.game().languages(), [&](Language language) {
        return first_event_in(outcome.notifications, language).words;
    });
    instance.publish(std::move(outcome));
    note_help(context, target.game, &GameTally::hints);
    audit_help(context, "hint", target, "the world's next");
    const bool is_for_all = !coaching.count_goals({}).are_personal;
    const auto absent = is_for_all ? leave_hint_for_absent(context, target, words) : std::nullopt;
    const Message sent = Message::joined(
        {{"coaching.worlds_sent"_msg, {{"name", target.label()}}}, absent.value_or(Message())},
        " ");
    context.answer(
        Message::joined({sent, Message::verbatim(best_wording(words, context.language))}, "\n"));
}

void set_paused(CommandContext& context, bool is_paused, Key news) {
    context.games.set_paused(is_paused);
    std::vector<AccountId> everybody;
    for (const OnlineUser* user : context.state.presence.players()) {
        context.touch(user->member->account);
        everybody.push_back(user->member->account);
    }
    std::erase(everybody, context.account());
    context.tell(everybody, as_notice(news, cues::paused));
    context.audit(is_paused ? "pause" : "resume", nobody);
}

}  // namespace

void send_hint(CommandContext& context, std::string_view arguments) {
    if (const auto [word, words] = text::first_word(arguments); context.stands_for(word, "all")) {
        hint_to_all(context, words);
        return;
    }
    const Target target = take_target(context, arguments);
    if (arguments.empty()) {
        send_worlds_hint(context, target);
        return;
    }
    if (send_own_hint(context, target, arguments) == 0) {
        deny(target.player != nullptr ? "discipline.not_connected"_msg
                                      : "coaching.nobody_connected_in"_msg,
             {{"name", target.label()}});
    }
    audit_help(context, "hint", target, arguments);
    const auto absent = leave_hint_for_absent(context, target, std::string(arguments));
    context.answer(Message::joined(
        {{"coaching.sent"_msg, {{"name", target.label()}}}, absent.value_or(Message())}, " "));
}

void give_thing(CommandContext& context, std::string_view arguments) {
    const auto [name, thing] = text::first_word(arguments);
    const Member& member = context.player_or_self(name);
    if (thing.empty()) {
        deny("coaching.needs_thing"_msg, {{"mod", context.typed("mod")}, {"name", member.name}});
    }
    const Target target = target_called(context, '@' + member.name);
    require_power_over_target(context, target);
    const OnlineUser& user = *players_to_help(context, target).front();
    GameInstance& instance = context.games.of(user);
    world::Coaching& coaching = coaching_of(context, instance, "coaching.no_things"_msg);
    world::Outcome outcome =
        or_deny(coaching.give(user.place.character, std::string(thing), context.language));
    const auto last_first = std::views::reverse(outcome.notifications);
    const std::string news = first_event_in(last_first, context.language).text;
    instance.publish(std::move(outcome));
    note_help(context, target.game, &GameTally::aids);
    audit_help(context, "give", target,
               name_among(coaching.aids({}, context.state.own_language()).things, thing));
    context.answer("coaching.given"_msg, {{"name", member.name}, {"news", news}});
}

void complete_goal(CommandContext& context, std::string_view arguments) {
    const Target target = take_target(context, arguments);
    if (arguments.empty()) {
        deny("coaching.needs_goal"_msg,
             {{"mod", context.typed("mod")},
              {"name", target.player != nullptr ? '@' + target.name : id_of_group(target.game)}});
    }
    require_power_over_target(context, target);
    const std::vector<EntityId> characters = characters_of(players_to_help(context, target));
    GameInstance& instance = context.games.wake(target.game);
    world::Coaching& coaching = coaching_of(context, instance, "coaching.no_goals"_msg);
    world::Outcome outcome =
        or_deny(coaching.complete(characters, std::string(arguments), context.language));
    const std::string news = first_event_in(outcome.notifications, context.language).text;
    instance.publish(std::move(outcome));
    note_help(context, target.game, &GameTally::aids);
    audit_help(context, "complete", target,
               name_among(coaching.aids({}, context.state.own_language()).goals, arguments));
    context.answer("coaching.completed"_msg, {{"name", target.label()}, {"news", news}});
}

void pause_games(CommandContext& context, std::string_view /*arguments*/) {
    if (context.games.is_paused()) {
        deny("coaching.paused_already"_msg);
    }
    set_paused(context, true, "coaching.paused_for_you"_msg);
    context.answer("coaching.paused"_msg, {{"mod", context.typed("mod")}});
}

void resume_games(CommandContext& context, std::string_view /*arguments*/) {
    if (!context.games.is_paused()) {
        deny("coaching.not_paused"_msg);
    }
    set_paused(context, false, "coaching.resumed_for_you"_msg);
    context.answer("coaching.resumed"_msg);
}

}  // namespace stanze::server
