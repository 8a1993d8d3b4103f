#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "server/commands/functions.hpp"

namespace stanze::server {
namespace {

std::string card_of(const Member& member) {
    std::string card = member.name;
    card += member.rank == Rank::player
                ? ""
                : (member.rank == Rank::owner ? ", an owner" : ", a moderator");
    for (const auto& [label, value] : {std::pair{"Pronouns", member.pronouns},
                                       {"Avatar", member.avatar},
                                       {"Description", member.description}}) {
        card += value.empty() ? "" : fmt::format("\n{}: {}", label, value);
    }
    return card;
}

void show_own(CommandContext& context) {
    const std::vector<std::string>& avatars = context.game_info().avatars;
    Event event{
        .kind = EventKind::options,
        .text = fmt::format(
            "You are {0}\nTo change that: {1} name NAME, {1} pronouns TEXT, {1} description TEXT, "
            "{1} avatar CHOICE ({2}).\n{1} NAME shows somebody else's, and {1} delete erases "
            "yours.",
            card_of(*context.caller), context.typed("profile"), text::join(avatars, ", ")),
        .cue = "Profile"};
    for (const std::string& avatar : avatars) {
        event.options.push_back(
            {"Avatar: " + avatar, {.verb = "@profile", .text = "avatar " + avatar}});
    }
    context.answer(std::move(event));
}

void rename_self(CommandContext& context, const std::string& name) {
    const Member& member = *context.caller;
    if (!member.is_moderator() && context.access.find(Listing::List::given_names, member.address,
                                                      context.state.now()) != nullptr) {
        forbid("A moderator has given you your name, so only a moderator can change it.");
    }
    TokenBucket& renames = context.roster.rates_of(member).renames;
    if (!renames.covers(limits::renames, context.state.now())) {
        deny("You have changed your name too often: the limit is {} times, and then once a minute.",
             limits::renames.burst);
    }
    rename(context, member, name);
    renames.spend(limits::renames, context.state.now());
    context.answer("You are {} now.", name);
}

void set_text(CommandContext& context, std::string Profile::* field, std::string_view what,
              std::string_view value, std::size_t most) {
    if (text::count_characters(value) > most) {
        deny("That is too long: the limit is {} characters.", most);
    }
    context.roster.set(*context.caller, field, std::string(value));
    context.answer("Your {}: {}", what, value.empty() ? "(none)" : value);
}

void set_avatar(CommandContext& context, std::string_view wish) {
    const std::vector<std::string>& avatars = context.game_info().avatars;
    const auto avatar = std::ranges::find(avatars, text::folded(wish), text::folded);
    if (avatar == avatars.end()) {
        deny("The avatars here are: {}.", text::join(avatars, ", "));
    }
    context.roster.set(*context.caller, &Profile::avatar, *avatar);
    context.answer("Your avatar: {}", *avatar);
}

void erase_own(CommandContext& context, std::string_view confirmation) {
    const Member& member = *context.caller;
    if (context.state.is_muted(member)) {
        deny("While you are muted, only an owner can delete your data.");
    }
    if (confirmation != member.name) {
        deny(
            "That deletes your account, your character and what you have said, for good. If you "
            "are sure, type: {} delete {}",
            context.typed("profile"), member.name);
    }
    erase_player(context, member);
}

}  // namespace

void profile(CommandContext& context, std::string_view rest) {
    const Member& member = *context.caller;
    const auto [word, value] = text::first_word(rest);
    if (word.empty()) {
        show_own(context);
        return;
    }
    if (word == "delete") {
        erase_own(context, value);
        return;
    }
    if (word != "name" && word != "pronouns" && word != "description" && word != "avatar") {
        context.answer(notice(card_of(context.player_called(rest))));
        return;
    }
    if (context.state.is_muted(member)) {
        deny("You cannot change your profile while you are muted.");
    }
    if (word == "name") {
        rename_self(context, std::string(value));
    } else if (word == "pronouns") {
        set_text(context, &Profile::pronouns, word, value, limits::name_characters);
    } else if (word == "description") {
        set_text(context, &Profile::description, word, value, limits::description_characters);
    } else {
        set_avatar(context, value);
    }
    publish_profile(context, member);
}

void rename(CommandContext& context, const Member& member, const std::string& name) {
    const std::string before = member.name;
    if (const auto renamed = context.roster.rename(member, name); !renamed) {
        deny("{}", renamed.error());
    }
    const OnlineUser* user = context.state.user_of(member.account);
    if (before != name && user != nullptr && !user->place.is_watching) {
        GameInstance& instance = context.games.of(*user);
        instance.publish(
            {.notifications = {{notice(fmt::format("{} is now called {}.", before, name)),
                                world::Notification::Reach::room,
                                instance.room_of(*user),
                                {{user->place.character}}}}});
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
        context.answer("You ignore {}. {} NAME hides what somebody says, and {} NAME undoes that.",
                       names.empty() ? "nobody" : text::join(names, ", "), context.typed("ignore"),
                       context.typed("unignore"));
        return;
    }
    const Member& other = context.player_called(name);
    if (&other == &member) {
        deny("You cannot ignore yourself.");
    }
    if (member.ignored.size() >= limits::ignored_per_account) {
        deny("You can ignore at most {} players.", limits::ignored_per_account);
    }
    context.roster.set_ignoring(member, other, /*ignores=*/true);
    context.answer("You ignore {} now: you will not read what they say, and they are not told.",
                   other.name);
}

void unignore(CommandContext& context, std::string_view name) {
    const Member& other = context.player_called(name);
    context.roster.set_ignoring(*context.caller, other, /*ignores=*/false);
    context.answer("You will read what {} says.", other.name);
}

void recap(CommandContext& context, std::string_view /*rest*/) {
    GameInstance& instance = context.games.of(*context.user());
    const std::vector<Event> events =
        instance.recap_log().recap(*context.caller, /*deeds_since=*/0);
    context.answer(notice(events.empty() ? "Nothing has happened around you lately."
                                         : worded_recap(events, for_ever).text));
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
    context.placement.send_away(member.address, notice("Your data here has been deleted."));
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
