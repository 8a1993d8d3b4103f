#include "server/coordinator/greetings.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/community/discretion.hpp"
#include "server/community/words.hpp"
#include "server/parties/listing.hpp"

namespace stanze::server {
namespace {

void add_recap(House& house, const Visitor& visitor, const Arrival& arrival, Update& update) {
    update.history =
        house.venue_of(visitor).chronicle().recap(*visitor.member, arrival.missed_since);
    if (arrival.greeting == Greeting::resumption) {
        std::erase_if(update.history, [&](const Event& event) {
            return std::cmp_less(event.serial, arrival.missed_since);
        });
    }
    if (!update.history.empty()) {
        // After the words of welcome, so that the room is still the last thing to be read.
        update.events.insert(update.events.begin() + (update.events.empty() ? 0 : 1),
                             worded_recap(update.history, arrival.missed_since));
    }
}

bool is_room(const Event& event) {
    return event.kind == EventKind::room;
}

// In place of the opening's own description of the room, if it has one.
void add_notices(std::vector<Event> notices, std::vector<Event>& opening) {
    if (!notices.empty()) {
        std::erase_if(opening, is_room);
        std::ranges::move(notices, std::back_inserter(opening));
    }
}

}  // namespace

void greet(House& house, Visitor& visitor, const std::vector<Screen>& screens,
           const Arrival& arrival, Entry& entry) {
    visitor.standing = standing_of(house, visitor);
    Update update = bearings_of(house, visitor);
    if (arrival.greeting != Greeting::resumption) {
        update.events = visitor.place.is_watching
                            ? opening_for_spectator(house, visitor, arrival.is_newcomer)
                            : house.venue_of(visitor).game().opening(visitor.place.character,
                                                                     arrival.is_newcomer);
        if (visitor.standing.lobby) {
            update.events.push_back(whats_on(house, *visitor.member));
        }
    }
    add_notices(notices_for(house, visitor, entry.writes), update.events);
    if (arrival.greeting == Greeting::move) {
        // A client takes a welcome that it did not ask for as a repeat, and shows nothing of it.
        entry.deliveries.push_back(
            {screens, {.welcome = std::exchange(update.welcome, std::nullopt)}});
    } else if (visitor.is_player() && house.rules.has_community()) {
        add_recap(house, visitor, arrival, update);
    }
    entry.deliveries.push_back({screens, std::move(update)});
}

std::vector<Event> notices_for(House& house, const Visitor& visitor, Writes& writes) {
    if (visitor.place.is_watching) {
        return {};
    }
    Venue& venue = house.venue_of(visitor);
    std::vector<Event> events = venue.notices().take(venue.id(), visitor.place.character, writes);
    if (!events.empty()) {
        std::ranges::copy_if(venue.game().opening(visitor.place.character, /*newcomer=*/false),
                             std::back_inserter(events), is_room);
    }
    return events;
}

Update bearings_of(House& house, const Visitor& visitor) {
    Venue& venue = house.venue_of(visitor);
    const EntityId& character = visitor.place.character;
    Welcome welcome = character.empty() ? Welcome{house.title()} : venue.game().welcome(character);
    welcome.memo = venue.memos().of(character);
    Update update{.view = venue.view_for(visitor)};
    if (visitor.is_player() && house.rules.has_community()) {
        for (const std::string& word : community_words()) {
            welcome.verbs.push_back(update.view->story ? '@' + word : word);
        }
        update.standing = visitor.standing;
    }
    if (visitor.standing.lobby) {
        update.lobby = lobby_for(house, visitor.member->account);
    }
    update.welcome = std::move(welcome);
    return update;
}

Standing standing_of(House& house, const Visitor& visitor) {
    if (!visitor.is_player() || !house.rules.has_community()) {
        return {};
    }
    Party* party = house.parties.of(visitor.member->account);
    return {
        .name = visitor.member->name,
        .party = party != nullptr ? party->name : "",
        .lobby = visitor.place.game == lobby_game,
        .spectator = party != nullptr && party->seat_of(visitor.member->account) == nullptr,
        .watching = visitor.place.actor != nobody ? house.roster.name_of(visitor.place.actor) : ""};
}

std::vector<Event> opening_for_spectator(House& house, const Visitor& visitor, bool is_newcomer) {
    if (visitor.place.character.empty()) {
        return {{.kind = EventKind::room, .text = wings().name + '\n' + wings().description}};
    }
    std::vector<Event> events =
        house.venue_of(visitor).game().opening(visitor.place.character, is_newcomer);
    events.front() = notice(fmt::format(
        R"(You are watching {}, and read what they read. What you say goes to the whole party.)",
        house.roster.name_of(visitor.place.actor)));
    return events;
}

}  // namespace stanze::server
