#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"

namespace stanze::server {
namespace {

std::string name_of_avatar(const CommandContext& context, const std::string& id) {
    return context.game_info().name_of_avatar(id, context.language);
}

std::string list_of_avatars(const CommandContext& context) {
    std::vector<std::string> names;
    for (const std::string& avatar : context.game_info().avatars) {
        names.push_back(name_of_avatar(context, avatar));
    }
    return text::join(names, ", ");
}

Message card_of(const CommandContext& context, const Member& member) {
    std::vector<Message> lines{
        {"profile.heading"_msg, {{"name", member.name}, {"rank", rank_names.of(member.rank)}}}};
    for (const auto& [key, value] : {std::pair{"profile.pronouns"_msg, member.pronouns},
                                     {"profile.avatar"_msg, name_of_avatar(context, member.avatar)},
                                     {"profile.description"_msg, member.description}}) {
        lines.push_back(value.empty() ? Message() : Message(key, {{"value", value}}));
    }
    return Message::joined(std::move(lines), "\n");
}

void show_own(CommandContext& context) {
    const Message card =
        Message::joined({card_of(context, *context.caller), language_of_caller(context)}, "\n");
    Event event{.kind = EventKind::options,
                .cue = in_words(context.language, "profile.title"_msg),
                .profile = profile_of(*context.caller, /*is_own=*/true)};
    for (const std::string& avatar : context.game_info().avatars) {
        event.options.push_back({in_words(context.language, "profile.avatar"_msg,
                                          {{"value", name_of_avatar(context, avatar)}}),
                                 {.verb = "@profile", .text = "avatar " + avatar}});
    }
    std::ranges::move(language_options(context), std::back_inserter(event.options));
    context.answer(Telling{{"profile.own"_msg,
                            {{"card", card},
                             {"profile", context.typed("profile")},
                             {"avatars", list_of_avatars(context)}}},
                           std::move(event)});
}

void rename_self(CommandContext& context, const std::string& name) {
    const Member& member = *context.caller;
    if (!member.is_moderator() && context.access.find(Listing::List::given_names, member.address,
                                                      context.state.now()) != nullptr) {
        forbid("profile.name_is_given"_msg);
    }
    TokenBucket& renames = context.roster.rates_of(member).renames;
    if (!renames.covers(limits::renames, context.state.now())) {
        deny("profile.too_many_renames"_msg, {{"most", limits::renames.burst}});
    }
    rename(context, member, name);
    renames.spend(limits::renames, context.state.now());
    context.answer("profile.new_name"_msg, {{"name", name}});
}

void set_text(CommandContext& context, std::string Profile::* field, Key what,
              std::string_view value, std::size_t most) {
    if (text::count_characters(value) > most) {
        deny("profile.too_long"_msg, {{"most", most}});
    }
    context.roster.set(*context.caller, field, std::string(value));
    context.answer(what, {{"given", !value.empty()}, {"value", value}});
}

void set_avatar(CommandContext& context, std::string_view wish) {
    const std::vector<std::string>& avatars = context.game_info().avatars;
    const auto avatar = std::ranges::find_if(avatars, [&](const std::string& id) {
        return is_word_for(word_tables::colours, text::folded(id), wish, context.typed_in) ||
               text::plain_words(name_of_avatar(context, id)) == text::plain_words(wish);
    });
    if (avatar == avatars.end()) {
        deny("profile.avatars"_msg, {{"avatars", list_of_avatars(context)}});
    }
    context.roster.set(*context.caller, &Profile::avatar, *avatar);
    context.answer("profile.new_avatar"_msg, {{"avatar", name_of_avatar(context, *avatar)}});
}

// Returns nothing for any other word, which is then a player's name.
std::string_view part_of_profile(const CommandContext& context, std::string_view typed) {
    for (const std::string_view id :
         {"name", "pronouns", "description", "avatar", "language", "delete"}) {
        if (context.is_keyword(typed, id)) {
            return id;
        }
    }
    return {};
}

void erase_own(CommandContext& context, std::string_view confirmation) {
    const Member& member = *context.caller;
    if (context.state.is_muted(member)) {
        deny("profile.muted_cannot_delete"_msg);
    }
    if (confirmation != member.name) {
        deny("profile.confirm_deletion"_msg,
             {{"profile", context.typed("profile")}, {"name", member.name}});
    }
    erase_player(context, member);
}

}  // namespace

void profile(CommandContext& context, std::string_view rest) {
    const Member& member = *context.caller;
    const auto [typed, value] = text::first_word(rest);
    const std::string_view word = part_of_profile(context, typed);
    if (typed.empty()) {
        show_own(context);
        return;
    }
    if (word == "delete") {
        erase_own(context, value);
        return;
    }
    if (word == "language") {
        choose_language(context, value);
        return;
    }
    if (word.empty()) {
        const Member& other = context.player_called(rest);
        context.answer(
            Telling{card_of(context, other),
                    {.kind = EventKind::notice, .profile = profile_of(other, &other == &member)}});
        return;
    }
    if (context.state.is_muted(member)) {
        deny("profile.muted_cannot_change"_msg);
    }
    if (word == "name") {
        rename_self(context, std::string(value));
    } else if (word == "pronouns") {
        set_text(context, &Profile::pronouns, "profile.new_pronouns"_msg, value,
                 limits::name_characters);
    } else if (word == "description") {
        set_text(context, &Profile::description, "profile.new_description"_msg, value,
                 limits::description_characters);
    } else {
        set_avatar(context, value);
    }
    publish_profile(context, member);
}

void rename(CommandContext& context, const Member& member, const std::string& name) {
    const std::string before = member.name;
    if (const auto renamed = context.roster.rename(member, name); !renamed) {
        deny(renamed.error());
    }
    const OnlineUser* user = context.state.user_of(member.account);
    if (before != name && user != nullptr && !user->place.is_watching) {
        GameInstance& instance = context.games.of(*user);
        world::Outcome outcome;
        instance.game().in_each_language(outcome.notifications, [&](Language language) {
            outcome.notifications.push_back({notice(in_words(language, "profile.renamed"_msg,
                                                             {{"before", before}, {"name", name}})),
                                             world::Notification::Reach::room,
                                             instance.room_of(*user),
                                             {{user->place.character}}});
        });
        instance.publish(std::move(outcome));
    }
}

void publish_profile(CommandContext& context, const Member& member) {
    context.touch(member.account);
    if (const OnlineUser* user = context.state.user_of(member.account);
        user != nullptr && !user->place.is_watching) {
        GameInstance& instance = context.games.of(*user);
        instance.publish(
            instance.game().set_appearance(user->place.character, member.appearance()));
    }
}

void ignore(CommandContext& context, std::string_view name) {
    const Member& member = *context.caller;
    if (name.empty()) {
        std::vector<std::string> names;
        names.reserve(member.ignored.size());
        for (const AccountId other : member.ignored) {
            names.push_back(context.roster.name_of(other));
        }
        context.answer("profile.ignored"_msg, {{"count", names.size()},
                                               {"names", text::join(names, ", ")},
                                               {"ignore", context.typed("ignore")},
                                               {"unignore", context.typed("unignore")}});
        return;
    }
    const Member& other = context.player_called(name);
    if (&other == &member) {
        deny("profile.ignore_self"_msg);
    }
    if (member.ignored.size() >= limits::ignored_per_account) {
        deny("profile.ignores_too_many"_msg, {{"most", limits::ignored_per_account}});
    }
    context.roster.set_ignoring(member, other, /*ignores=*/true);
    context.answer("profile.ignoring"_msg, {{"name", other.name}});
}

void unignore(CommandContext& context, std::string_view name) {
    const Member& other = context.player_called(name);
    context.roster.set_ignoring(*context.caller, other, /*ignores=*/false);
    context.answer("profile.not_ignoring"_msg, {{"name", other.name}});
}

void recap(CommandContext& context, std::string_view /*rest*/) {
    GameInstance& instance = context.games.of(*context.user());
    const std::vector<Event> events =
        instance.recap_log().recap(*context.caller, /*deeds_since=*/0, context.language);
    context.answer(events.empty()
                       ? "recap.nothing"_msg
                       : Message::verbatim(worded_recap(events, for_ever, context.language).text));
}

void erase_player(CommandContext& context, const Member& member) {
    const AccountId account = member.account;
    context.audit("erase", account);
    leave_party(context, account);
    context.parties.forget_passes(account);
    for (const auto& [game, party] : context.parties.all()) {
        if (party.leader == account && party.members.empty()) {
            end_party(context, party);
        } else {
            context.parties.replace_leader(party, account);
        }
    }
    context.placement.send_away(member.address, as_notice("profile.erased"_msg));
    context.afterwards([&context, account, address = member.address, character = member.character] {
        GameInstance& open = context.games.wake(open_game);
        open.publish(open.game().forget(character));
        for (auto& [game, instance] : context.games.all()) {
            instance.recap_log().forget(account);
        }
        context.games.tallies().forget(account);
        context.roster.erase(account);
        context.access.remove(Listing::List::given_names, address);
        if (const std::string& home = context.state.config.home_domain;
            !home.empty() && address.ends_with('@' + home)) {
            context.access.put({Listing::List::erasures, address});
        }
        context.outbox.notify(&UpdateSink::erased, address);
    });
}

}  // namespace stanze::server
