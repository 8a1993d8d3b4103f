#include <algorithm>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/games/spectator_filter.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

constexpr const char* locked_text = "No new players can join.";

MemberView member_view(const ServerState& state, const Member& member, const Tally& tally) {
    const Tally::Player* player = find_under(tally.players, member.account);
    return {.name = member.name,
            .room = player != nullptr ? player->room : "",
            .connected = state.user_of(member.account) != nullptr,
            .muted = state.is_muted(member),
            .moderator = member.is_moderator()};
}

// Sorts them by name, and returns how many it has had to leave out.
int shorten_list(std::vector<MemberView>& members) {
    std::ranges::sort(members, {},
                      [](const MemberView& member) { return text::folded(member.name); });
    const std::size_t all = members.size();
    members.resize(std::min(all, limits::players_in_a_list));
    return static_cast<int>(all - members.size());
}

std::string why_stuck(const GroupView& group, const Tally& tally) {
    constexpr int minute = 60;
    const bool has_pupils = std::ranges::any_of(group.members, [](const MemberView& member) {
        return member.connected && !member.moderator;
    });
    // In the open game, people may only be waiting for something else to begin.
    if (!has_pupils || tally.ending != Ending::none || (!group.dealt && tally.attempts.empty())) {
        return {};
    }
    if (tally.refusals_in_a_row >= limits::refusals_until_stuck) {
        return fmt::format("The last {} commands were refused.", tally.refusals_in_a_row);
    }
    const int seconds = tally.seconds - tally.seconds_at_progress;
    return seconds >= limits::seconds_until_stuck
               ? fmt::format("No progress for {} minutes.", seconds / minute)
               : "";
}

// A sleeping party's things have the same ids as those of the open game, so it need not wake.
std::string line_of_attempt(CommandContext& context, GameId game, const Attempt& attempt) {
    GameInstance* instance = context.games.awake(game);
    const world::Coaching* coaching =
        (instance != nullptr ? instance->game() : context.games.open_game_itself())
            .offers()
            .coaching;
    const auto* command = std::get_if<Command>(&attempt.input);
    return line_for_moderators(command != nullptr && coaching != nullptr
                                   ? coaching->words_for(*command, in_english)
                                   : world::as_line(attempt.input),
                               attempt.is_gibberish, context.roster);
}

void add_figures(CommandContext& context, GameId game, GroupView& group) {
    const Tally& tally = context.state.tallies.of(game);
    group.id = id_of_group(game);
    group.goals_done = tally.goals_done;
    group.goals = context.games.goals_of_the_world();
    group.seconds = tally.seconds;
    group.hints = tally.hints;
    group.ending = ending_names.of(tally.ending);
    group.stuck = why_stuck(group, tally);
    group.unlisted = shorten_list(group.members);
    for (const Attempt& attempt : tally.attempts) {
        // The overview may be on a projector, where a command is a way of speaking.
        const Member& doer = *context.roster.find(attempt.account);
        group.attempts.push_back(
            {doer.name,
             context.state.is_muted(doer) ? "…" : line_of_attempt(context, game, attempt),
             attempt.is_refused});
    }
}

GroupView party_as_group(CommandContext& context, const Party& party) {
    const ServerState& state = context.state;
    GroupView group{.name = party.name,
                    .dealt = party.is_dealt(),
                    .started = party.has_started,
                    .full = is_full(state, party),
                    .short_by = players_short(state, party)};
    const std::vector<AccountId> players = players_of(state, party);
    for (const Membership& membership : party.members) {
        group.members.push_back(member_view(state, *state.roster.find(membership.account),
                                            state.tallies.of(party.game)));
        group.members.back().spectator = std::ranges::count(players, membership.account) == 0;
    }
    add_figures(context, party.game, group);
    return group;
}

// Dealt groups come first. Other parties are listed only while somebody of theirs is connected.
std::vector<const Party*> parties_to_show(const ServerState& state) {
    std::vector<const Party*> parties = dealt_groups(state);
    std::set<GameId> in_use;
    for (const OnlineUser* user : state.presence.players()) {
        if (const Party* party = state.parties.of(user->member->account);
            party != nullptr && !party->is_dealt()) {
            in_use.insert(party->game);
        }
    }
    for (const GameId game : in_use) {
        parties.push_back(state.parties.find(game));
    }
    parties.resize(std::min(parties.size(), limits::groups_in_an_overview));
    return parties;
}

std::vector<std::string> banned_names(const ServerState& state) {
    std::vector<std::string> names;
    for (const Listing& ban : state.access.listed(Listing::List::bans, state.now())) {
        const Member* member = state.roster.find(ban.key);
        names.push_back(member != nullptr ? member->name : ban.key);
    }
    names.resize(std::min(names.size(), limits::players_in_a_list));
    return names;
}

Aids aids_for(CommandContext& context, const Target& target) {
    const std::vector<const OnlineUser*> players = present_players(context, target);
    const world::Coaching* coaching =
        players.empty() ? nullptr : context.games.of(*players.front()).game().offers().coaching;
    return coaching != nullptr ? coaching->aids(characters_of(players), in_english) : Aids{};
}

Overview overview_for(CommandContext& context, std::string_view name) {
    const ServerState& state = context.state;
    Overview overview{.least = context.game_info().least_seats,
                      .most = largest_group(state),
                      .coachable = context.games.open_game_itself().offers().coaching != nullptr,
                      .banned = banned_names(state)};
    if (!name.empty()) {
        overview.aids = aids_for(context, target_called(context, name));
    }
    context.games.take_stock();
    for (const Party* party : parties_to_show(state)) {
        overview.groups.push_back(party_as_group(context, *party));
    }
    GroupView open{.started = true};
    for (const OnlineUser* user : state.presence.players()) {
        if (is_waiting(state, *user->member)) {
            overview.waiting.push_back(member_view(state, *user->member, {}));
        }
        if (user->place.game == open_game && state.parties.of(user->member->account) == nullptr) {
            open.members.push_back(member_view(state, *user->member, state.tallies.of(open_game)));
        }
    }
    overview.unlisted = shorten_list(overview.waiting);
    if (!open.members.empty()) {
        add_figures(context, open_game, open);
        overview.groups.push_back(std::move(open));
    }
    if (context.caller != nullptr && is_visiting(state, *context.caller)) {
        overview.visiting = id_of_group(state.parties.of(context.account())->game);
    }
    return overview;
}

std::string members_in_words(const std::vector<MemberView>& members, int unlisted) {
    std::vector<std::string> parts;
    for (const MemberView& member : members) {
        std::vector<std::string> notes{member.spectator ? "watching" : member.room,
                                       member.connected ? "" : "away", member.muted ? "muted" : ""};
        std::erase(notes, "");
        parts.push_back(member.name + (notes.empty() ? "" : " (" + text::join(notes, ", ") + ')'));
    }
    return (parts.empty() ? "nobody" : text::join(parts, ", ")) +
           (unlisted > 0 ? fmt::format(", and {} more", unlisted) : "");
}

std::string group_in_words(const GroupView& group) {
    std::string text =
        group.name.empty() ? "The open game (" + group.id + "): " : group.name + ": ";
    if (group.started) {
        text += fmt::format(
            "{}{}{} played.", group.ending.empty() ? "" : group.ending + ", ",
            group.goals > 0 ? fmt::format("{} of {} goals, ", group.goals_done, group.goals) : "",
            clock_text(group.seconds));
    } else {
        text += "not started.";
    }
    text += group.short_by > 0 ? fmt::format(" It is {} short.", group.short_by) : "";
    text += group.stuck.empty() ? "" : " STUCK? " + group.stuck;
    text += "\n  " + members_in_words(group.members, group.unlisted);
    for (const AttemptView& attempt : group.attempts) {
        text += fmt::format("\n    {}> {}{}", attempt.name, attempt.line,
                            attempt.refused ? "  (refused)" : "");
    }
    return text;
}

std::string aids_in_words(const Aids& aids) {
    std::vector<std::string> lines;
    if (!aids.hint.empty()) {
        lines.push_back("The next hint: " + aids.hint);
    }
    for (const GoalView& goal : aids.goals) {
        lines.push_back(fmt::format("{:{}}[{}] {} ({})", "", 2 * (goal.depth + 1),
                                    goal.done ? 'x' : ' ', goal.name, goal.id));
    }
    std::vector<std::string> things;
    things.reserve(aids.things.size());
    for (const GiftView& thing : aids.things) {
        things.push_back(thing.name + (thing.place.empty() ? "" : " (" + thing.place + ')'));
    }
    if (!things.empty()) {
        lines.push_back("Things to give: " + text::join(things, ", ") + '.');
    }
    return text::join(lines, "\n");
}

}  // namespace

void show_overview(CommandContext& context, std::string_view name) {
    const Overview overview = overview_for(context, name);
    const std::string only = name.empty() ? "" : id_of_group(target_called(context, name).game);
    std::vector<std::string> parts{context.games.is_paused() ? "Every game is paused." : "",
                                   context.access.is_locked() ? locked_text : ""};
    for (const GroupView& group : overview.groups) {
        parts.push_back(only.empty() || group.id == only ? group_in_words(group) : "");
    }
    if (overview.aids) {
        parts.push_back(aids_in_words(*overview.aids));
    } else if (!overview.waiting.empty()) {
        parts.push_back("Waiting for a group: " +
                        members_in_words(overview.waiting, overview.unlisted));
    }
    std::erase(parts, "");
    context.answer(notice(parts.empty() ? "Nobody is playing." : text::join(parts, "\n")));
}

// A program that asks every few seconds wants no text.
void poll_overview(CommandContext& context, std::string_view name) {
    if (context.caller == nullptr) {
        show_overview(context, name);
    } else {
        context.answer(overview_for(context, name));
        if (context.access.is_locked()) {
            context.answer({.kind = EventKind::notice, .text = locked_text, .cue = cues::unlisted});
        }
    }
}

}  // namespace stanze::server
