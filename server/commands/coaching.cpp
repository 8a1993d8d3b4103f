#include <algorithm>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"

namespace stanze::server {
namespace {

std::vector<const OnlineUser*> players_to_help(const CommandContext& context,
                                               const Target& target) {
    if (target.party != nullptr && !target.party->has_started) {
        deny("{} has not started yet.", target.party->name);
    }
    std::vector<const OnlineUser*> players = present_players(context, target);
    if (players.empty()) {
        deny("{}", target.player != nullptr ? target.name + " is not playing just now."
                                            : "Nobody in " + target.name + " is playing just now.");
    }
    return players;
}

world::Coaching& coaching_of(GameInstance& instance, const char* refusal) {
    if (instance.game().offers().coaching == nullptr) {
        throw Denial{refusal};
    }
    return *instance.game().offers().coaching;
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
        context.audit(deed, nobody, fmt::format("{}: {}", target.name, details));
    }
}

// Keeps the hint for those of a group who are away, and returns what to tell the moderator of them.
std::string leave_hint_for_absent(CommandContext& context, const Target& target,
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
    return names.empty() ? ""
                         : fmt::format(" It {} {}.", party.has_started ? "waits for" : "has missed",
                                       text::join(names, ", "));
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
    const Event event = world::hint_event(std::string(words), in_english);
    context.tell(readers, event);
    if (GameInstance* instance = context.games.awake(target.game)) {
        if (instance->is_of_a_party()) {
            instance->transcribe(context.account(), event.text, readers);
        }
        note_help(context, target.game, &GameTally::hints);
    }
    return readers.size();
}

void hint_to_all(CommandContext& context, std::string_view words) {
    if (words.empty()) {
        deny("Add your words. The world's next hint goes to one group at a time.");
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
        deny("Nobody is playing just now.");
    }
    bool is_kept = false;
    for (const Target& target : targets) {
        if (target.party != nullptr && target.party->has_started) {
            is_kept =
                !leave_hint_for_absent(context, target, std::string(words)).empty() || is_kept;
        }
    }
    context.audit("hint", nobody, fmt::format("all: {}", words));
    context.answer("Your hint has gone to {} {}.{}", readers, readers == 1 ? "player" : "players",
                   is_kept ? " It waits for those who are away." : "");
}

void send_worlds_hint(CommandContext& context, const Target& target) {
    const std::vector<EntityId> characters = characters_of(players_to_help(context, target));
    GameInstance& instance = context.games.wake(target.game);
    world::Coaching& coaching =
        coaching_of(instance, "This game has no hints to send. Add your own words.");
    world::Outcome outcome = coaching.hint(characters);
    if (outcome.notifications.empty()) {
        deny("The world has no hint for {} just now. Add your own words.", target.name);
    }
    const std::string words = outcome.notifications.front().event.words;
    instance.publish(std::move(outcome));
    note_help(context, target.game, &GameTally::hints);
    audit_help(context, "hint", target, "the world's next");
    const bool is_for_all = !coaching.count_goals({}).are_personal;
    context.answer("The world's hint has gone to {}.{}\n{}", target.name,
                   is_for_all ? leave_hint_for_absent(context, target, words) : "", words);
}

void set_paused(CommandContext& context, bool is_paused, const char* news) {
    context.games.set_paused(is_paused);
    std::vector<AccountId> everybody;
    for (const OnlineUser* user : context.state.presence.players()) {
        context.touch(user->member->account);
        everybody.push_back(user->member->account);
    }
    std::erase(everybody, context.account());
    context.tell(everybody, {.kind = EventKind::notice, .text = news, .cue = cues::paused});
    context.audit(is_paused ? "pause" : "resume", nobody);
}

}  // namespace

void send_hint(CommandContext& context, std::string_view arguments) {
    if (const auto [word, words] = text::first_word(arguments); word == "all") {
        hint_to_all(context, words);
        return;
    }
    const Target target = take_target(context, arguments);
    if (arguments.empty()) {
        send_worlds_hint(context, target);
        return;
    }
    if (send_own_hint(context, target, arguments) == 0) {
        deny("{}", target.player != nullptr ? target.name + " is not connected."
                                            : "Nobody in " + target.name + " is connected.");
    }
    audit_help(context, "hint", target, arguments);
    context.answer("Your hint has gone to {}.{}", target.name,
                   leave_hint_for_absent(context, target, std::string(arguments)));
}

void give_thing(CommandContext& context, std::string_view arguments) {
    const auto [name, thing] = text::first_word(arguments);
    const Member& member =
        name == "me" && context.caller != nullptr ? *context.caller : context.player_called(name);
    if (thing.empty()) {
        deny(R"(Add the name of a thing. "{} overview @{}" lists them.)", context.typed("mod"),
             member.name);
    }
    const Target target = target_called(context, '@' + member.name);
    require_power_over_target(context, target);
    const OnlineUser& user = *players_to_help(context, target).front();
    GameInstance& instance = context.games.of(user);
    world::Coaching& coaching =
        coaching_of(instance, "Only a world has things that a moderator can give.");
    auto outcome = coaching.give(user.place.character, std::string(thing), in_english);
    if (!outcome) {
        throw Denial{outcome.error()};
    }
    const std::string news = outcome->notifications.back().event.text;
    instance.publish(std::move(*outcome));
    note_help(context, target.game, &GameTally::aids);
    audit_help(context, "give", target, name_among(coaching.aids({}, in_english).things, thing));
    context.answer("{} has it now.\nThe others read: {}", member.name, news);
}

void complete_goal(CommandContext& context, std::string_view arguments) {
    const Target target = take_target(context, arguments);
    if (arguments.empty()) {
        deny(R"(Add the name of a goal. "{} overview {}" lists them.)", context.typed("mod"),
             target.player != nullptr ? '@' + target.name : id_of_group(target.game));
    }
    require_power_over_target(context, target);
    const std::vector<EntityId> characters = characters_of(players_to_help(context, target));
    GameInstance& instance = context.games.wake(target.game);
    world::Coaching& coaching =
        coaching_of(instance, "Only a world has goals that a moderator can complete.");
    auto outcome = coaching.complete(characters, std::string(arguments), in_english);
    if (!outcome) {
        throw Denial{outcome.error()};
    }
    const std::string news = outcome->notifications.front().event.text;
    instance.publish(std::move(*outcome));
    note_help(context, target.game, &GameTally::aids);
    audit_help(context, "complete", target,
               name_among(coaching.aids({}, in_english).goals, arguments));
    context.answer("That goal is done for {}.\nThey read: {}", target.name, news);
}

void pause_games(CommandContext& context, std::string_view /*arguments*/) {
    if (context.games.is_paused()) {
        deny("The games are paused already.");
    }
    set_paused(context, true, "A moderator has paused the game. You can still talk.");
    context.answer("Every game is paused.\nPlayers can still talk. \"{} resume\" goes on.",
                   context.typed("mod"));
}

void resume_games(CommandContext& context, std::string_view /*arguments*/) {
    if (!context.games.is_paused()) {
        deny("The games are not paused.");
    }
    set_paused(context, false, "The pause is over, and the game goes on.");
    context.answer("Every game goes on.");
}

}  // namespace stanze::server
