#include "server/community/profiles.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "server/community/erasure.hpp"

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

void show_own(Errand& errand) {
    const std::vector<std::string>& avatars = errand.house.rules.programme.avatars;
    Event event{
        .kind = EventKind::options,
        .text = fmt::format(
            "You are {0}\nTo change that: {1} name NAME, {1} pronouns TEXT, {1} description TEXT, "
            "{1} avatar CHOICE ({2}).\n{1} NAME shows somebody else's, and {1} delete erases "
            "yours.",
            card_of(*errand.caller), errand.typed("profile"), fmt::join(avatars, ", ")),
        .cue = "Profile"};
    for (const std::string& avatar : avatars) {
        event.options.push_back(
            {"Avatar: " + avatar, {.verb = "@profile", .text = "avatar " + avatar}});
    }
    errand.answer(std::move(event));
}

void rename_self(Errand& errand, const std::string& name) {
    Member& member = *errand.caller;
    if (!member.renames.covers(limits::renames, errand.house.now())) {
        deny("You have changed your name too often: the limit is {} times, and then once a minute.",
             limits::renames.burst);
    }
    rename(errand, member, name);
    member.renames.spend(limits::renames, errand.house.now());
    errand.answer("You are {} now.", name);
}

void set_text(Errand& errand, std::string& field, std::string_view what, std::string_view value,
              std::size_t most) {
    if (text::count_characters(value) > most) {
        deny("That is too long: the limit is {} characters.", most);
    }
    field = value;
    errand.answer("Your {}: {}", what, value.empty() ? "(none)" : value);
}

void set_avatar(Errand& errand, std::string_view wish) {
    const std::vector<std::string>& avatars = errand.house.rules.programme.avatars;
    const auto avatar = std::ranges::find(avatars, text::folded(wish), text::folded);
    if (avatar == avatars.end()) {
        deny("The avatars here are: {}.", fmt::format("{}", fmt::join(avatars, ", ")));
    }
    errand.caller->avatar = *avatar;
    errand.answer("Your avatar: {}", *avatar);
}

void erase_own(Errand& errand, std::string_view confirmation) {
    Member& member = *errand.caller;
    if (errand.house.is_muted(member)) {
        deny("While you are muted, only an owner can delete your data.");
    }
    if (confirmation != member.name) {
        deny(
            "That deletes your account, your character and what you have said, for good. If you "
            "are sure, type: {} delete {}",
            errand.typed("profile"), member.name);
    }
    erase_player(errand, member);
}

}  // namespace

void profile(Errand& errand, std::string_view rest) {
    Member& member = *errand.caller;
    const auto [word, value] = text::first_word(rest);
    if (word.empty()) {
        show_own(errand);
        return;
    }
    if (word == "delete") {
        erase_own(errand, value);
        return;
    }
    if (word != "name" && word != "pronouns" && word != "description" && word != "avatar") {
        errand.answer(notice(card_of(errand.player_called(rest))));
        return;
    }
    if (errand.house.is_muted(member)) {
        deny("You cannot change your profile while you are muted.");
    }
    if (word == "name") {
        rename_self(errand, std::string(value));
    } else if (word == "pronouns") {
        set_text(errand, member.pronouns, word, value, limits::name_characters);
    } else if (word == "description") {
        set_text(errand, member.description, word, value, limits::description_characters);
    } else {
        set_avatar(errand, value);
    }
    publish_profile(errand, member);
}

void rename(Errand& errand, Member& member, const std::string& name) {
    const std::string before = member.name;
    if (const auto renamed = errand.house.roster.rename(member, name); !renamed) {
        deny("{}", renamed.error());
    }
    const Visitor* visitor = errand.house.visitor_of(member.account);
    if (before != name && visitor != nullptr && !visitor->place.is_watching) {
        Venue& venue = errand.house.venue_of(*visitor);
        venue.publish({.tellings = {{notice(fmt::format("{} is now called {}.", before, name)),
                                     world::Telling::Reach::room,
                                     venue.room_of(*visitor),
                                     {{visitor->place.character}}}}},
                      errand.entry);
    }
}

void publish_profile(Errand& errand, Member& member) {
    errand.writes().emplace_back(static_cast<const Profile&>(member));
    errand.touch(member.account);
    if (const Visitor* visitor = errand.house.visitor_of(member.account);
        visitor != nullptr && !visitor->place.is_watching) {
        Venue& venue = errand.house.venue_of(*visitor);
        venue.publish(venue.game().dress(visitor->place.character, member.persona()), errand.entry);
    }
}

void ignore(Errand& errand, std::string_view name) {
    Member& member = *errand.caller;
    if (name.empty()) {
        std::vector<std::string> names;
        names.reserve(member.ignored.size());
        for (const AccountId other : member.ignored) {
            names.push_back(errand.house.roster.name_of(other));
        }
        errand.answer("You ignore {}. {} NAME hides what somebody says, and {} NAME undoes that.",
                      names.empty() ? "nobody" : fmt::format("{}", fmt::join(names, ", ")),
                      errand.typed("ignore"), errand.typed("unignore"));
        return;
    }
    Member& other = errand.player_called(name);
    if (&other == &member) {
        deny("You cannot ignore yourself.");
    }
    if (member.ignored.size() >= limits::ignored_per_account) {
        deny("You can ignore at most {} players.", limits::ignored_per_account);
    }
    Roster::set_ignoring(member, other, /*ignores=*/true, errand.writes());
    errand.answer("You ignore {} now: you will not read what they say, and they are not told.",
                  other.name);
}

void unignore(Errand& errand, std::string_view name) {
    Member& other = errand.player_called(name);
    Roster::set_ignoring(*errand.caller, other, /*ignores=*/false, errand.writes());
    errand.answer("You will read what {} says.", other.name);
}

void recap(Errand& errand, std::string_view /*rest*/) {
    Venue& venue = errand.house.venue_of(*errand.house.visitor_of(errand.caller->account));
    const std::vector<Event> events = venue.chronicle().recap(*errand.caller, /*deeds_since=*/0);
    errand.answer(notice(events.empty() ? "Nothing has happened around you lately."
                                        : worded_recap(events, for_ever).text));
}

}  // namespace stanze::server
