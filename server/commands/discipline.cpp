#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"
#include "server/games/scorekeeping.hpp"
#include "server/state/times.hpp"

namespace stanze::server {
namespace {

const Member& subordinate(CommandContext& context, std::string_view name) {
    const Member& member = context.player_called(name);
    context.require_power_over(member);
    return member;
}

const OnlineUser& connected(CommandContext& context, const Member& member) {
    const OnlineUser* user = context.state.user_of(member.account);
    if (user == nullptr) {
        deny("{} is not connected.", member.name);
    }
    return *user;
}

void set_muted_until(CommandContext& context, const Member& member, std::int64_t until) {
    context.roster.set(member, &Profile::muted_until, until);
    context.outbox.notify(&UpdateSink::rank_changed, member.address);
}

}  // namespace

Penalty::Penalty(std::string_view arguments, std::int64_t now) {
    std::string_view time = arguments.substr(arguments.starts_with("for ") ? 4 : 0);
    if (const auto seconds = take_duration(time)) {
        until = now + *seconds;
        arguments = time;
    } else if (time.find_first_of("0123456789") == 0) {
        deny(R"("{}" is not a time, such as 10m, 2h or 3d.)", text::first_word(time).word);
    }
    reason = arguments;
}

std::string Penalty::term() const {
    return until == for_ever ? " until that is lifted" : until_text(until);
}

std::string Penalty::text() const {
    return until_text(until) + (reason.empty() ? "." : ": " + reason);
}

void kick(CommandContext& context, std::string_view arguments) {
    const auto [name, reason] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    connected(context, member);
    context.placement.send_away(member.address,
                                {.kind = EventKind::notice,
                                 .text = fmt::format("A moderator has put you out{}{}",
                                                     reason.empty() ? "." : ": ", reason),
                                 .cue = cues::kicked});
    context.audit("kick", member.account, std::string(reason));
    context.answer("{} is kicked out.", member.name);
}

void mute(CommandContext& context, std::string_view arguments) {
    const auto [name, rest] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    const Penalty penalty(rest, context.state.now());
    set_muted_until(context, member, penalty.until);
    context.tell(member.account, "A moderator has muted you" + penalty.text());
    context.audit("mute", member.account, std::string(rest));
    context.answer("{} is muted{}.", member.name, penalty.term());
}

void unmute(CommandContext& context, std::string_view name) {
    const Member& member = subordinate(context, name);
    if (context.state.is_muted(member)) {
        set_muted_until(context, member, 0);
        context.tell(member.account, "You can speak again.");
        context.audit("unmute", member.account);
    }
    context.answer("{} can speak.", member.name);
}

void teleport(CommandContext& context, std::string_view arguments) {
    auto [name, place] = text::first_word(arguments);
    const Member& member =
        name == "me" && context.caller != nullptr ? *context.caller : context.player_called(name);
    if (&member != context.caller) {
        context.require_power_over(member);
    }
    const OnlineUser& user = connected(context, member);
    if (user.place.is_watching) {
        deny("{} is a spectator, and has no character to move.", member.name);
    }
    place = place.starts_with("to ") ? place.substr(3) : place;
    GameInstance& instance = context.games.of(user);
    world::Moderation* moderation = instance.game().offers().moderation;
    if (moderation == nullptr) {
        throw Denial{
            user.standing.lobby
                ? "That player is in the lobby, which has one room."
                : "Only a world has rooms to teleport to: nobody but its player moves a story."};
    }
    auto outcome = moderation->teleport(user.place.character, std::string(place), in_english);
    if (!outcome) {
        deny("{}", outcome.error());
    }
    if (&member != context.caller) {
        context.tell(member.account, "A moderator moves you.");
    }
    instance.publish(std::move(*outcome));
    const std::string room = instance.view_for(user).scene.room.name;
    context.audit("teleport", member.account, room);
    context.answer("{} is now in: {}", member.name, room);
}

void rename_player(CommandContext& context, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    if (wish.empty()) {
        if (context.access.find(Listing::List::given_names, member.address, context.state.now()) ==
            nullptr) {
            deny("Add the new name.");
        }
        context.access.remove(Listing::List::given_names, member.address);
        context.audit("rename", member.account, "free to choose");
        context.answer("{} can choose a name again.", member.name);
        return;
    }
    const std::string before = member.name;
    rename(context, member, std::string(wish));
    context.access.put({Listing::List::given_names, member.address});
    publish_profile(context, member);
    context.tell(member.account, fmt::format("A moderator has renamed you: you are {} now.", wish));
    context.audit("rename", member.account, fmt::format("from {} to {}", before, member.name));
    context.answer("You have renamed {} to {}.", before, member.name);
}

void change_rank(CommandContext& context, const Member& member, Rank rank) {
    context.roster.set(member, &Profile::rank, rank);
    if (!member.is_moderator() && is_visiting(context.state, member)) {
        end_visit(context, member.account);
    }
    context.touch(member.account);
    context.outbox.notify(&UpdateSink::rank_changed, member.address);
}

void set_rank(CommandContext& context, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    const auto rank = rank_names.find(text::folded(wish));
    if (!rank) {
        deny("The ranks are player, moderator and owner.");
    }
    change_rank(context, member, *rank);
    context.tell(member.account,
                 fmt::format("Your rank is now: {}.{}", rank_names.of(*rank),
                             member.rank == Rank::player ? "" : " @mod lists what you can do."));
    context.audit("rank", member.account, rank_names.of(*rank));
    context.answer("The rank of {} is now: {}.", member.name, rank_names.of(*rank));
}

void erase(CommandContext& context, std::string_view name) {
    const Member& member = subordinate(context, name);
    context.answer("The data of {} is deleted.", member.name);
    erase_player(context, member);
}

}  // namespace stanze::server
