#include "server/portals/crossing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"
#include "server/coordinator/entries.hpp"
#include "server/coordinator/usher.hpp"

namespace stanze::server {
namespace {

// Empty if the host has joined none to that peer.
std::string portal_to(const House& house, const std::string& peer) {
    for (const auto& [portal, other_side] : house.rules.portals) {
        if (other_side == peer) {
            return portal;
        }
    }
    return "";
}

std::string short_line(std::string_view raw) {
    return text::single_line(text::head(raw, limits::keepsake_text_bytes));
}

void refuse(const Visitor& visitor, std::string reason, Entry& entry) {
    entry.deliveries.push_back({visitor.screens, {.events = {refusal(std::move(reason))}}});
}

Member& member_for(House& house, const Traveller& traveller, Writes& writes) {
    Member* member = house.roster.find(traveller.address);
    if (member == nullptr) {
        member =
            &house.roster.admit({.address = traveller.address, .name = traveller.name}, writes);
        member->description = traveller.description;
        member->pronouns = traveller.pronouns;
        writes.emplace_back(static_cast<const Profile&>(*member));
    }
    if (member->character.empty()) {
        house.roster.give_character(*member, {}, writes);
    }
    return *member;
}

// Those of the traveller's things of which no later crossing is known, as the game here knows them.
std::vector<Keepsake> things_to_move(House& house, const Traveller& traveller, Writes& writes) {
    std::vector<Keepsake> things;
    for (const Keepsake& thing : traveller.belongings) {
        if (house.crossings.is_latest_of(thing, traveller.journey)) {
            things.push_back(thing);
            if (thing.home == house.journeys.mark(writes)) {
                things.back().home.clear();
            }
        }
    }
    return things;
}

// Leaves out what has crossed again since, as only happens after a backup was restored.
void unpack(House& house, const std::string& peer, const Traveller& traveller, Entry& entry) {
    const std::vector<Keepsake> things = things_to_move(house, traveller, entry.writes);
    Venue& venue = house.venue(open_game);
    const Member* member = house.roster.find(traveller.address);
    if (house.crossings.is_latest_of_player(traveller)) {
        member = &member_for(house, traveller, entry.writes);
        house.journeys.set_whereabouts(member->character, "", entry.writes);
    } else if (things.empty()) {
        return;
    }
    // The things of one who has gone on, or has been erased, are put down at the portal.
    const bool is_here = member != nullptr && !member->character.empty() &&
                         house.journeys.whereabouts(member->character).empty();
    const EntityId carrier = is_here ? member->character : EntityId::of_player(CharacterId{});
    venue.publish(venue.game().arrive(carrier, portal_to(house, peer), things), entry);
    if (!is_here) {
        venue.publish(venue.game().forget(carrier), entry);
    }
}

void note(House& house, const std::string& peer, const Traveller& traveller, bool came_here,
          Writes& writes) {
    const Member* member = house.roster.find(traveller.address);
    house.crossings.note(peer, traveller, member != nullptr ? member->account : nobody, came_here,
                         writes);
}

void send_on(House& house, const std::string& address, Entry& entry) {
    if (const auto signpost = signpost_for(house, address)) {
        Usher(house, entry).send_away(address, *signpost);
    }
}

Journeys::Verdict judge(House& house, const Traveller& traveller) {
    if (house.has_lobby() || house.rules.programme.is_story) {
        return "That world has no open game to arrive in.";
    }
    return house.objection_to(traveller.address).value_or(Event{}).text;
}

}  // namespace

void set_off(House& house, const Visitor& visitor, const std::string& portal, Entry& entry) {
    const auto joined = house.rules.portals.find(portal);
    if (joined == house.rules.portals.end() || visitor.place.game != open_game ||
        !house.peers_within_reach.contains(joined->second)) {
        refuse(visitor, "That way leads to another world, which cannot be reached now.", entry);
        return;
    }
    const Member& member = *visitor.member;
    Venue& venue = house.venue(open_game);
    Traveller traveller{.address = member.address,
                        .name = member.name,
                        .description = member.description,
                        .pronouns = member.pronouns,
                        .belongings = venue.game().keepsakes(member.character)};
    if (traveller.belongings.size() > limits::things_through_a_portal) {
        refuse(
            visitor,
            fmt::format("You can take only {} things that way.", limits::things_through_a_portal),
            entry);
        return;
    }
    for (auto& [home, id, name, description] : traveller.belongings) {
        home = home.empty() ? house.journeys.mark(entry.writes) : home;
        name = short_line(name);
        description = short_line(description);
    }
    venue.publish(venue.game().depart(member.character), entry);
    // Now and not with the answer, which could come after the player has come back another way.
    house.journeys.set_whereabouts(member.character, joined->second, entry.writes);
    house.journeys.begin({joined->second, std::move(traveller)}, house.now(),
                         house.crossings.highest_journey(), entry.writes);
    entry.deliveries.push_back(once_stored(
        [&outlet = house.outlet, address = member.address] { outlet.set_off(address); }));
}

Journeys::Verdict take_in(House& house, const std::string& peer, const Traveller& traveller,
                          Entry& entry) {
    if (auto earlier = house.journeys.verdict_on(peer, traveller)) {
        return std::move(*earlier);
    }
    const Journeys::Verdict verdict = judge(house, traveller);
    house.journeys.record(peer, traveller, verdict, entry.writes);
    if (verdict.empty()) {
        unpack(house, peer, traveller, entry);
        note(house, peer, traveller, /*came_here=*/true, entry.writes);
    }
    return verdict;
}

void conclude(House& house, const std::string& address, const Journeys::Verdict& verdict,
              Entry& entry) {
    const auto [peer, traveller] = Journeys::UnderWay(house.journeys.under_way().at(address));
    house.journeys.end(address, entry.writes);
    if (verdict.empty()) {
        note(house, peer, traveller, /*came_here=*/false, entry.writes);
    } else {
        const bool is_turned_back = house.crossings.is_latest_of_player(traveller);
        unpack(house, peer, traveller, entry);
        if (const Visitor* visitor = house.presence.at(address);
            visitor != nullptr && is_turned_back) {
            refuse(*visitor, "You are turned back. " + short_line(verdict), entry);
        }
    }
    send_on(house, address, entry);
}

Traveller traveller_of(House& house, const CrossingLog::Crossing& crossing) {
    Traveller traveller{.journey = crossing.journey, .belongings = crossing.things};
    if (const Member* member = house.roster.find(crossing.account)) {
        traveller.address = member->address;
        traveller.name = member->name;
        traveller.description = member->description;
        traveller.pronouns = member->pronouns;
    }
    return traveller;
}

void catch_up(House& house, const std::string& peer, const Traveller& traveller, bool came_here,
              Entry& entry) {
    if (came_here) {
        unpack(house, peer, traveller, entry);
    } else {
        if (const auto things = things_to_move(house, traveller, entry.writes); !things.empty()) {
            Venue& venue = house.venue(open_game);
            venue.publish(venue.game().withdraw(things), entry);
        }
        if (house.crossings.is_latest_of_player(traveller)) {
            const Member& member = member_for(house, traveller, entry.writes);
            house.journeys.set_whereabouts(member.character, peer, entry.writes);
            send_on(house, traveller.address, entry);
        }
    }
    note(house, peer, traveller, came_here, entry.writes);
}

// A host who takes a portal away lets those who went through it back in.
std::optional<Event> signpost_for(House& house, const std::string& address) {
    const Member* member = house.roster.find(address);
    const std::string peer = member != nullptr ? house.journeys.whereabouts(member->character) : "";
    if (peer.empty() || portal_to(house, peer).empty() ||
        house.journeys.under_way().contains(address)) {
        return std::nullopt;
    }
    Event signpost = notice(
        fmt::format("You are in another world now. To play on, join {}, or write to {}.",
                    protocol::group_chat_address(peer), protocol::direct_chat_address(peer)));
    signpost.cue = cues::portal;
    signpost.words = peer;
    return signpost;
}

}  // namespace stanze::server
