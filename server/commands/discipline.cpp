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
        deny("discipline.not_connected"_msg, {{"name", member.name}});
    }
    return *user;
}

void set_muted_until(CommandContext& context, const Member& member, std::int64_t until) {
    context.roster.set(member, &Profile::muted_until, until);
    context.outbox.notify(&UpdateSink::rank_changed, member.address);
}

}  // namespace

Penalty::Penalty(const CommandContext& context, std::string_view arguments) {
    std::string_view time = without_keyword(arguments, "for", context.typed_in);
    if (const auto seconds = take_duration(time, context.typed_in)) {
        until = context.state.now() + *seconds;
        arguments = time;
    } else if (time.find_first_of("0123456789") == 0) {
        deny("commands.bad_time"_msg, {{"time", text::first_word(time).word}});
    }
    reason = arguments;
}

Message Penalty::in(Key key, const std::string& name) const {
    Message::Arguments arguments = terms_of(until, reason);
    arguments.emplace_back("name", name);
    return {key, std::move(arguments)};
}

Message name_of_rank(Rank rank) {
    return {"rank.name"_msg, {{"rank", rank_names.of(rank)}}};
}

void kick(CommandContext& context, std::string_view arguments) {
    const auto [name, reason] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    connected(context, member);
    context.placement.send_away(
        member.address,
        as_notice({"discipline.kicked"_msg, terms_of(for_ever, reason)}, cues::kicked));
    context.audit("kick", member.account, std::string(reason));
    context.answer("discipline.has_kicked"_msg, {{"name", member.name}});
}

void mute(CommandContext& context, std::string_view arguments) {
    const auto [name, rest] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    const Penalty penalty(context, rest);
    set_muted_until(context, member, penalty.until);
    context.tell(member.account, penalty.in("discipline.you_are_muted"_msg, member.name));
    context.audit("mute", member.account, std::string(rest));
    context.answer(penalty.in("discipline.muted"_msg, member.name));
}

void unmute(CommandContext& context, std::string_view name) {
    const Member& member = subordinate(context, name);
    if (context.state.is_muted(member)) {
        set_muted_until(context, member, 0);
        context.tell(member.account, "discipline.you_can_speak"_msg);
        context.audit("unmute", member.account);
    }
    context.answer("discipline.can_speak"_msg, {{"name", member.name}});
}

void teleport(CommandContext& context, std::string_view arguments) {
    auto [name, place] = text::first_word(arguments);
    const Member& member = context.player_or_self(name);
    if (&member != context.caller) {
        context.require_power_over(member);
    }
    const OnlineUser& user = connected(context, member);
    if (user.place.is_watching) {
        deny("discipline.no_character"_msg, {{"name", member.name}});
    }
    place = without_keyword(place, "to", context.typed_in);
    GameInstance& instance = context.games.of(user);
    world::Moderation* moderation = instance.game().offers().moderation;
    if (moderation == nullptr) {
        deny(user.standing.lobby ? "discipline.in_lobby"_msg : "discipline.no_rooms"_msg);
    }
    world::Outcome outcome =
        or_deny(moderation->teleport(user.place.character, std::string(place), context.language));
    if (&member != context.caller) {
        context.tell(member.account, "discipline.you_are_moved"_msg);
    }
    instance.publish(std::move(outcome));
    context.audit("teleport", member.account,
                  instance.room_name_of(user, context.state.own_language()));
    context.answer(
        "discipline.moved"_msg,
        {{"name", member.name}, {"room", instance.room_name_of(user, context.language)}});
}

void rename_player(CommandContext& context, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    const Member& member = subordinate(context, name);
    if (wish.empty()) {
        if (context.access.find(Listing::List::given_names, member.address, context.state.now()) ==
            nullptr) {
            deny("discipline.needs_name"_msg);
        }
        context.access.remove(Listing::List::given_names, member.address);
        context.audit("rename", member.account, "free to choose");
        context.answer("discipline.free_to_rename"_msg, {{"name", member.name}});
        return;
    }
    const std::string before = member.name;
    rename(context, member, std::string(wish));
    context.access.put({Listing::List::given_names, member.address});
    publish_profile(context, member);
    context.tell(member.account, {"discipline.you_are_renamed"_msg, {{"name", wish}}});
    context.audit("rename", member.account, fmt::format("from {} to {}", before, member.name));
    context.answer("discipline.renamed"_msg, {{"before", before}, {"name", member.name}});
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
    const auto rank = find_keyword(rank_names, wish, context.typed_in);
    if (!rank) {
        deny("rank.all"_msg);
    }
    change_rank(context, member, *rank);
    context.tell(
        member.account,
        {"rank.yours"_msg, {{"rank", name_of_rank(*rank)}, {"moderates", member.is_moderator()}}});
    context.audit("rank", member.account, rank_names.of(*rank));
    context.answer("rank.given"_msg, {{"name", member.name}, {"rank", name_of_rank(*rank)}});
}

void erase(CommandContext& context, std::string_view name) {
    const Member& member = subordinate(context, name);
    context.answer("discipline.erased"_msg, {{"name", member.name}});
    erase_player(context, member);
}

}  // namespace stanze::server
