#include "server/community/discipline.hpp"

#include <algorithm>
#include <array>

#include "schema/text/text.hpp"
#include "server/community/erasure.hpp"
#include "server/community/profiles.hpp"
#include "server/community/times.hpp"
#include "server/coordinator/usher.hpp"

namespace stanze::server {
namespace {

constexpr auto rank_names = std::to_array<std::string_view>({"player", "moderator", "owner"});

Member& subordinate(Errand& errand, std::string_view name) {
    Member& member = errand.player_called(name);
    require_power_over(errand, member);
    return member;
}

const Visitor& connected(Errand& errand, const Member& member) {
    const Visitor* visitor = errand.house.visitor_of(member.account);
    if (visitor == nullptr) {
        deny("{} is not connected.", member.name);
    }
    return *visitor;
}

void store(Errand& errand, const Member& member) {
    errand.writes().emplace_back(static_cast<const Profile&>(member));
    errand.entry.deliveries.push_back(
        {.reply = [&outlet = errand.house.outlet, address = member.address](const Update&) {
            outlet.rank_changed(address);
        }});
}

}  // namespace

Sentence::Sentence(std::string_view arguments, std::int64_t now) {
    std::string_view time = arguments.substr(arguments.starts_with("for ") ? 4 : 0);
    if (const auto seconds = take_duration(time)) {
        until = now + *seconds;
        arguments = time;
    } else if (time.find_first_of("0123456789") == 0) {
        deny(R"("{}" is not a time, such as 10m, 2h or 3d.)", text::first_word(time).word);
    }
    reason = arguments;
}

std::string Sentence::term() const {
    return until == for_ever ? " until that is lifted" : until_text(until);
}

std::string Sentence::text() const {
    return until_text(until) + (reason.empty() ? "." : ": " + reason);
}

std::string name_of(Rank rank) {
    return std::string(rank_names.at(static_cast<std::size_t>(rank)));
}

void require_power_over(const Errand& errand, const Member& member) {
    if (errand.caller != nullptr && member.rank >= errand.caller->rank) {
        throw Denial{
            fmt::format("You cannot do that to {}, whose rank is not below yours.", member.name),
            cues::forbidden};
    }
}

void kick(Errand& errand, std::string_view arguments) {
    const auto [name, reason] = text::first_word(arguments);
    const Member& member = subordinate(errand, name);
    connected(errand, member);
    Usher(errand.house, errand.entry)
        .send_away(member.address, {.kind = EventKind::notice,
                                    .text = fmt::format("A moderator has put you out{}{}",
                                                        reason.empty() ? "." : ": ", reason),
                                    .cue = cues::kicked});
    errand.audit("kick", member.account, std::string(reason));
    errand.answer("{} is kicked out.", member.name);
}

void mute(Errand& errand, std::string_view arguments) {
    const auto [name, rest] = text::first_word(arguments);
    Member& member = subordinate(errand, name);
    const Sentence sentence(rest, errand.house.now());
    member.muted_until = sentence.until;
    store(errand, member);
    errand.tell(member.account, "A moderator has muted you" + sentence.text());
    errand.audit("mute", member.account, std::string(rest));
    errand.answer("{} is muted{}.", member.name, sentence.term());
}

void unmute(Errand& errand, std::string_view name) {
    Member& member = subordinate(errand, name);
    if (errand.house.is_muted(member)) {
        member.muted_until = 0;
        store(errand, member);
        errand.tell(member.account, "You can speak again.");
        errand.audit("unmute", member.account);
    }
    errand.answer("{} can speak.", member.name);
}

void teleport(Errand& errand, std::string_view arguments) {
    auto [name, place] = text::first_word(arguments);
    const Member& member =
        name == "me" && errand.caller != nullptr ? *errand.caller : errand.player_called(name);
    if (&member != errand.caller) {
        require_power_over(errand, member);
    }
    const Visitor& visitor = connected(errand, member);
    if (visitor.place.is_watching) {
        deny("{} is a spectator, and has no character to move.", member.name);
    }
    place = place.starts_with("to ") ? place.substr(3) : place;
    Venue& venue = errand.house.venue_of(visitor);
    auto outcome = venue.game().teleport(visitor.place.character, std::string(place));
    if (!outcome) {
        deny("{}", outcome.error());
    }
    if (&member != errand.caller) {
        errand.tell(member.account, "A moderator moves you.");
    }
    venue.publish(std::move(*outcome), errand.entry);
    const std::string room = venue.view_for(visitor).scene.room.name;
    errand.audit("teleport", member.account, room);
    errand.answer("{} is now in: {}", member.name, room);
}

void rename_player(Errand& errand, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    Member& member = subordinate(errand, name);
    const std::string before = member.name;
    rename(errand, member, std::string(wish));
    publish_profile(errand, member);
    errand.tell(member.account, fmt::format("A moderator has renamed you: you are {} now.", wish));
    errand.audit("rename", member.account, "was " + before);
    errand.answer("You have renamed {} to {}.", before, member.name);
}

void change_rank(Errand& errand, Member& member, Rank rank) {
    member.rank = rank;
    store(errand, member);
}

void set_rank(Errand& errand, std::string_view arguments) {
    const auto [name, wish] = text::first_word(arguments);
    Member& member = subordinate(errand, name);
    const auto* rank = std::ranges::find(rank_names, text::folded(wish));
    if (rank == rank_names.end()) {
        deny("The ranks are player, moderator and owner.");
    }
    change_rank(errand, member, static_cast<Rank>(rank - rank_names.begin()));
    errand.tell(member.account,
                fmt::format("Your rank is now: {}.{}", *rank,
                            member.rank == Rank::player ? "" : " @mod lists what you can do."));
    errand.audit("rank", member.account, std::string(*rank));
    errand.answer("The rank of {} is now: {}.", member.name, *rank);
}

void erase(Errand& errand, std::string_view name) {
    const Member& member = subordinate(errand, name);
    errand.answer("The data of {} is deleted.", member.name);
    erase_player(errand, member);
}

}  // namespace stanze::server
