#include "server/coordinator/reception.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/coordinator/greetings.hpp"
#include "server/coordinator/usher.hpp"
#include "server/parties/joining.hpp"
#include "server/portals/crossing.hpp"

namespace stanze::server {
namespace {

std::optional<Event> objection_to(House& house, const Caller& caller) {
    if (caller.body.empty()) {
        auto objection = house.objection_to(caller.address);
        return objection ? objection : signpost_for(house, caller.address);
    }
    const Venue* venue = house.awake(caller.game);
    if (venue == nullptr || (venue->is_of_a_party() && !venue->has_people())) {
        return notice("The party is asleep.");
    }
    return house.objection_to_mind(caller.body);
}

// An NPC has one agent. False if the caller has to leave it to another.
bool make_room(House& house, const Caller& caller, Usher& usher) {
    if (house.presence.on(caller.screen) != nullptr) {
        usher.close(caller.screen);
    }
    const Visitor* other = house.presence.at(caller.address);
    if (other != nullptr && !other->is_player()) {
        usher.send_away({caller.has_key ? other->screens.front() : caller.screen, caller.address},
                        notice(fmt::format("Another agent plays \"{}\" now.", caller.body.value)));
        return caller.has_key;
    }
    if (other != nullptr && other->screens.size() >= limits::screens_per_account) {
        usher.send_away(
            {other->screens.front(), caller.address},
            notice(fmt::format("This screen makes way for a newer one: the limit is {}.",
                               limits::screens_per_account)));
    }
    return true;
}

void let_in(House& house, const Caller& caller, Visitor& visitor, Entry& entry) {
    visitor.member = house.roster.find(caller.address);
    const bool is_new = visitor.member == nullptr && caller.game == open_game;
    if (is_new) {
        visitor.member = &house.roster.admit(caller, entry.writes);
    }
    if (!caller.body.empty()) {
        visitor.body = {caller.game, caller.body};
        Usher(house, entry).reseat(visitor);
        return;
    }
    Member& member = *visitor.member;
    spdlog::debug("{} is playing, as {}.", member.address, member.name);
    if (member.address == house.owner && std::exchange(member.rank, Rank::owner) != Rank::owner) {
        entry.writes.emplace_back(static_cast<const Profile&>(member));
    }
    const bool skips_lobby = is_new && house.has_lobby() && !house.rules.has_lobby;
    const auto own_party =
        skips_lobby ? go_to_the_owners_party(house, member, entry.writes) : std::nullopt;
    Usher(house, entry).reseat(visitor);
    if (is_new && member.name != caller.name) {
        entry.deliveries.push_back(
            {visitor.screens,
             {.events = {notice(fmt::format(
                  "Your name is taken or not allowed here, so you are {}.", member.name))}}});
    }
    if (own_party) {
        entry.deliveries.push_back({visitor.screens, {.events = {*own_party}}});
    }
}

}  // namespace

void receive(House& house, const Caller& caller, Greeting greeting, Entry& entry) {
    Usher usher(house, entry);
    if (Visitor* known = house.presence.on(caller.screen);
        known != nullptr && known->address == caller.address) {
        greet(house, *known, {caller.screen}, {greeting}, entry);
        if (!known->place.is_watching) {
            Venue& venue = house.venue_of(*known);  // A restart may have cut its start short.
            venue.publish(venue.game().greet(known->place.character), entry);
        }
        return;
    }
    if (auto objection =
            caller.address == house.owner ? std::nullopt : objection_to(house, caller)) {
        usher.send_away({caller.screen, caller.address}, std::move(*objection));
        return;
    }
    if (!make_room(house, caller, usher)) {
        return;
    }
    Visitor& visitor = house.presence.open(caller.screen, caller.address);
    if (visitor.screens.size() > 1) {
        greet(house, visitor, {caller.screen}, {greeting}, entry);
    } else {
        visitor.greeting = greeting;
        let_in(house, caller, visitor, entry);
    }
    if (visitor.is_player()) {  // A mind may have lost its body by the next start.
        entry.writes.emplace_back(OpenScreen{caller.screen, caller.address});
    }
}

void receive_again(House& house, const std::vector<OpenScreen>& screens, Entry& entry) {
    std::vector<Visitor*> visitors;
    for (const auto& [screen, address] : screens) {
        Member* member = house.roster.find(address);
        // A failed commit may have left the screen of one who has gone through a portal on disk.
        if (member == nullptr || (member->character.empty() && !house.has_lobby()) ||
            signpost_for(house, address)) {
            // Its next word is answered with a call for a new greeting.
            entry.deliveries.push_back({.screens = {screen}, .closes = true});
            continue;
        }
        Visitor& visitor = house.presence.open(screen, address);
        if (std::exchange(visitor.member, member) == nullptr) {
            visitor.body = member->name.empty() ? Place{open_game, member->character} : Place{};
            visitors.push_back(&visitor);
        }
    }
    Usher(house, entry).reseat_quietly(visitors);
}

}  // namespace stanze::server
