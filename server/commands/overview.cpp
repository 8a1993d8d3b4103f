#include <algorithm>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/commands/groups.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/games/spectator_filter.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

MemberView member_view(const CommandContext& context, const Member& member, const Tally& tally) {
    const ServerState& state = context.state;
    const Tally::Player* player = find_under(tally.players, member.account);
    return {.name = member.name,
            .room = player != nullptr
                        ? context.game_info().translated(player->room, context.language)
                        : "",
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

Message why_stuck(const GroupView& group, const Tally& tally) {
    constexpr int minute = 60;
    const bool has_pupils = std::ranges::any_of(group.members, [](const MemberView& member) {
        return member.connected && !member.moderator;
    });
    // In the open game, people may only be waiting for something else to begin.
    if (!has_pupils || tally.ending != Ending::none || (!group.dealt && tally.attempts.empty())) {
        return {};
    }
    if (tally.refusals_in_a_row >= limits::refusals_until_stuck) {
        return {"overview.refusals"_msg, {{"count", tally.refusals_in_a_row}}};
    }
    const int seconds = tally.seconds - tally.seconds_at_progress;
    return seconds >= limits::seconds_until_stuck
               ? Message("overview.no_progress"_msg, {{"minutes", seconds / minute}})
               : Message();
}

// A sleeping party's things have the same ids as those of the open game, so it need not wake.
std::string line_of_attempt(CommandContext& context, GameId game, const Attempt& attempt) {
    GameInstance* instance = context.games.awake(game);
    const world::Game& played =
        instance != nullptr ? instance->game() : context.games.open_game_itself();
    const Language language =
        std::holds_alternative<Line>(attempt.input) ? attempt.language : context.language;
    return line_for_moderators(line_of(played, attempt.input, language), attempt.is_gibberish,
                               context.roster, language);
}

void add_figures(CommandContext& context, GameId game, GroupView& group) {
    const Tally& tally = context.state.tallies.of(game);
    group.id = id_of_group(game);
    group.goals_done = tally.goals_done;
    group.goals = context.games.goals_of_the_world();
    group.seconds = tally.seconds;
    group.hints = tally.hints;
    group.ending = ending_names.of(tally.ending);
    group.stuck = why_stuck(group, tally).in(context.language);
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
        group.members.push_back(member_view(context, *state.roster.find(membership.account),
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
    return coaching != nullptr ? coaching->aids(characters_of(players), context.language) : Aids{};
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
            overview.waiting.push_back(member_view(context, *user->member, {}));
        }
        if (user->place.game == open_game && state.parties.of(user->member->account) == nullptr) {
            open.members.push_back(
                member_view(context, *user->member, state.tallies.of(open_game)));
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

Message members_in_words(const std::vector<MemberView>& members, int unlisted, Language language) {
    std::vector<std::string> parts;
    for (const MemberView& member : members) {
        const std::string notes =
            Message::joined(
                {member.spectator ? "overview.watching"_msg : Message::verbatim(member.room),
                 member.connected ? Message() : "oversight.away"_msg,
                 member.muted ? Message("oversight.muted"_msg, terms_of(for_ever, "")) : Message()},
                ", ")
                .in(language);
        parts.push_back(member.name + (notes.empty() ? "" : " (" + notes + ')'));
    }
    return parts.empty() ? "overview.nobody"_msg
                         : Message("overview.members"_msg,
                                   {{"names", text::join(parts, ", ")}, {"more", unlisted}});
}

std::string group_in_words(const GroupView& group, Language language) {
    const Message name = group.name.empty() ? Message("overview.open_game"_msg, {{"id", group.id}})
                                            : Message::verbatim(group.name);
    const Message heading(group.started ? "overview.started"_msg : "overview.not_started"_msg,
                          {{"name", name},
                           {"ending", group.ending},
                           {"done", group.goals_done},
                           {"goals", group.goals},
                           {"time", clock_text(group.seconds)}});
    std::string text =
        Message::joined(
            {heading,
             group.short_by > 0 ? Message("overview.short"_msg, {{"count", group.short_by}})
                                : Message(),
             group.stuck.empty() ? Message()
                                 : Message("overview.stuck"_msg, {{"reason", group.stuck}})},
            " ")
            .in(language);
    text += "\n  " + members_in_words(group.members, group.unlisted, language).in(language);
    for (const AttemptView& attempt : group.attempts) {
        text +=
            fmt::format("\n    {}> {}{}", attempt.name, attempt.line,
                        attempt.refused ? "  " + in_words(language, "overview.refused"_msg) : "");
    }
    return text;
}

std::string aids_in_words(const Aids& aids, Language language) {
    std::vector<std::string> lines;
    if (!aids.hint.empty()) {
        lines.push_back(in_words(language, "overview.next_hint"_msg, {{"words", aids.hint}}));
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
        lines.push_back(
            in_words(language, "overview.things"_msg, {{"things", text::join(things, ", ")}}));
    }
    return text::join(lines, "\n");
}

}  // namespace

void show_overview(CommandContext& context, std::string_view name) {
    const Overview overview = overview_for(context, name);
    const std::string only = name.empty() ? "" : id_of_group(target_called(context, name).game);
    const Language language = context.language;
    std::vector<std::string> parts{
        context.games.is_paused() ? in_words(language, "overview.paused"_msg) : "",
        context.access.is_locked() ? in_words(language, "overview.locked"_msg) : ""};
    for (const GroupView& group : overview.groups) {
        parts.push_back(only.empty() || group.id == only ? group_in_words(group, language) : "");
    }
    if (overview.aids) {
        parts.push_back(aids_in_words(*overview.aids, language));
    } else if (!overview.waiting.empty()) {
        parts.push_back(
            in_words(language, "overview.waiting"_msg,
                     {{"names", members_in_words(overview.waiting, overview.unlisted, language)}}));
    }
    std::erase(parts, "");
    context.answer(parts.empty() ? "overview.nobody_playing"_msg
                                 : Message::verbatim(text::join(parts, "\n")));
}

// A program that asks every few seconds wants no text.
void poll_overview(CommandContext& context, std::string_view name) {
    if (context.caller == nullptr) {
        show_overview(context, name);
    } else {
        context.answer(overview_for(context, name));
        if (context.access.is_locked()) {
            context.answer(as_notice("overview.locked"_msg, cues::unlisted));
        }
    }
}

}  // namespace stanze::server
