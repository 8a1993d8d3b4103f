#include "server/coordinator/usher.hpp"

#include <algorithm>
#include <utility>

#include "server/coordinator/greetings.hpp"

namespace stanze::server {
namespace {

// In a game that keeps nothing of its players.
EntityId passing_character(AccountId account) {
    return EntityId::of_player(CharacterId{static_cast<std::int64_t>(account)});
}

world::Outcome enter(world::Game& game, const Visitor& visitor) {
    const EntityId& character = visitor.place.character;
    world::Outcome outcome = game.enter(character, visitor.is_player() ? visitor.member->name : "");
    if (visitor.is_player()) {
        game.dress(character, visitor.member->persona());  // They are among what changes.
    }
    return outcome;
}

}  // namespace

void Usher::reseat(const std::set<AccountId>& accounts) {
    std::vector<Visitor*> visitors;
    std::set<const Party*> parties;
    for (const AccountId account : accounts) {
        if (Visitor* visitor = house_.visitor_of(account)) {
            visitors.push_back(visitor);
            if (Venue* venue = house_.awake(visitor->place.game);
                venue != nullptr && !visitor->place.is_watching) {
                std::ranges::copy(venue->watchers_of(visitor->place.character),
                                  std::back_inserter(visitors));
            }
        }
        if (parties.insert(house_.parties.of(account)).second) {
            add_party_of(account, visitors);
        }
    }
    std::ranges::sort(visitors, {},
                      [](const Visitor* visitor) { return visitor->member->account; });
    visitors.erase(std::ranges::unique(visitors).begin(), visitors.end());
    carry_out(visitors);
}

void Usher::reseat(Visitor& visitor) {
    visitor.is_player() ? reseat({visitor.member->account}) : carry_out({&visitor});
}

void Usher::add_party_of(AccountId account, std::vector<Visitor*>& visitors) {
    Party* party = house_.parties.of(account);
    if (party == nullptr) {
        return;
    }
    const std::size_t before = visitors.size();
    for (const Membership& member : party->members) {
        if (Visitor* visitor = house_.visitor_of(member.account)) {
            visitors.push_back(visitor);
        }
    }
    if (visitors.size() > before) {
        hand_over_keyboard(*party);
    }
}

void Usher::hand_over_keyboard(Party& party) {
    if (party.has_started && house_.rules.programme.is_story) {
        const AccountId holder = party.seats.empty() ? nobody : party.seats.front().account;
        house_.venue(party.game)
            .game()
            .set_keyboard({party.keyboard,
                           holder == nobody ? EntityId{} : passing_character(holder),
                           house_.roster.name_of(holder)});
    }
}

Place Usher::place_for(const Visitor& visitor) {
    if (!visitor.is_player()) {
        return visitor.body;
    }
    const AccountId account = visitor.member->account;
    Party* party = house_.parties.of(account);
    if (party == nullptr || !party->has_started) {
        return house_.has_lobby() ? Place{lobby_game, passing_character(account)}
                                  : Place{open_game, visitor.member->character};
    }
    if (house_.rules.programme.is_story) {
        return {party->game, passing_character(account)};
    }
    if (const Seat* seat = party->seat_of(account)) {
        return {party->game, seat->body};
    }
    Place place{.game = party->game, .is_watching = true};
    const SeatId wish = party->membership_of(account)->follows;
    for (const Seat& seat : party->seats) {
        if (house_.visitor_of(seat.account) != nullptr &&
            (place.actor == nobody || seat.id == wish)) {
            place = {party->game, seat.body, true, seat.account};
        }
    }
    return place;
}

void Usher::carry_out(const std::vector<Visitor*>& visitors) {
    std::vector<Move> moves;
    for (Visitor* visitor : visitors) {
        if (Place place = place_for(*visitor); place != visitor->place) {
            moves.push_back({visitor, std::move(place)});
        }
    }
    take_out(moves, /*is_going_offline=*/false);
    const auto watchers =
        std::ranges::stable_partition(moves, [](const Move& move) { return !move.to.is_watching; });
    for (const Move& move : moves) {
        bring_in(*move.visitor, move.to);
    }
    // Only now, so that all who start together see how the game begins.
    for (const Move& move : std::span(moves.begin(), watchers.begin())) {
        take_role(*move.visitor);
        Venue& venue = house_.venue_of(*move.visitor);
        venue.publish(venue.game().greet(move.visitor->place.character), entry_);
    }
    for (Visitor* visitor : visitors) {
        if (Standing now = standing_of(house_, *visitor); now != visitor->standing) {
            visitor->standing = now;
            entry_.deliveries.push_back({visitor->screens, {.standing = std::move(now)}});
        }
    }
}

// All are out of earshot before the game hears that any has left.
void Usher::take_out(const std::vector<Move>& moves, bool is_going_offline) {
    std::vector<std::pair<Venue*, Place>> left;
    for (const auto& [visitor, to] : moves) {
        if (Venue* venue = house_.awake(visitor->place.game)) {
            if (visitor->is_player()) {
                venue->chronicle().place(visitor->member->account,
                                         is_going_offline ? venue->room_of(*visitor) : EntityId{},
                                         is_going_offline);
            }
            venue->remove(*visitor);
            left.emplace_back(venue, std::exchange(visitor->place, {}));
        }
    }
    for (const auto& [venue, place] : left) {
        if (!place.is_watching) {
            venue->publish(venue->game().leave(place.character), entry_);
        }
        venue->chronicle().flush(entry_.writes);
    }
    for (const auto& [venue, place] : left) {
        const bool is_awaited = std::ranges::count(moves, venue->id(), [](const Move& move) {
                                    return move.to.game;
                                }) > 0;
        if (venue->is_of_a_party() && !venue->has_people() && !is_awaited &&
            (place.is_watching || place.character.is_player())) {
            dismiss_minds(*venue);
        }
    }
}

void Usher::bring_in(Visitor& visitor, Place place) {
    Venue& venue = house_.venue(place.game);
    const bool is_first_time = place.game == open_game && visitor.member->character.empty();
    if (is_first_time) {
        house_.roster.give_character(*visitor.member, visitor.body.character, entry_.writes);
        place.character = visitor.member->character;
    }
    visitor.place = std::move(place);
    if (!visitor.place.is_watching) {
        venue.publish(enter(venue.game(), visitor), entry_);
    }
    if (venue.is_of_a_party() && !venue.has_people() && house_.on_waking) {
        house_.on_waking();
    }
    venue.add(visitor);
    Arrival arrival{std::exchange(visitor.greeting, Greeting::move), is_first_time};
    if (visitor.is_player()) {
        const AccountId account = visitor.member->account;
        // One who has come through a portal has a character before their first greeting.
        arrival.is_newcomer = venue.id() == open_game && house_.rules.portals.empty()
                                  ? is_first_time
                                  : !venue.chronicle().knows(account);
        arrival.missed_since = venue.chronicle().away_since(account);
        venue.chronicle().place(account, venue.room_of(visitor));
    }
    greet(house_, visitor, visitor.screens, arrival, entry_);
}

void Usher::take_role(const Visitor& visitor) {
    Party* party = visitor.is_player() ? house_.parties.find(visitor.place.game) : nullptr;
    Membership* member = party != nullptr ? party->membership_of(visitor.member->account) : nullptr;
    if (member != nullptr && !member->role.empty()) {
        Venue& venue = house_.venue_of(visitor);
        venue.publish(
            venue.game().take_role(visitor.place.character, std::exchange(member->role, {})),
            entry_);
        entry_.writes.emplace_back(*member);
    }
}

void Usher::reseat_quietly(const std::vector<Visitor*>& visitors) {
    for (Visitor* visitor : visitors) {
        visitor->place = place_for(*visitor);
        Venue& venue = house_.venue(visitor->place.game);
        if (!visitor->place.is_watching) {
            enter(venue.game(), *visitor);
        }
        if (Party* party = house_.parties.find(visitor->place.game)) {
            hand_over_keyboard(*party);
        }
    }
    for (Visitor* visitor : visitors) {
        Venue& venue = house_.venue_of(*visitor);
        venue.add(*visitor);
        visitor->standing = standing_of(house_, *visitor);
        if (visitor->is_player()) {
            venue.chronicle().place(visitor->member->account, venue.room_of(*visitor));
        }
    }
}

void Usher::clear(Venue& venue) {
    for (Visitor* visitor : venue.visitors()) {
        venue.remove(*visitor);
        visitor->place = {};
        if (!visitor->is_player()) {
            send_away(std::string(visitor->address), notice("The game goes back to a save."));
        }
    }
}

void Usher::dismiss_minds(Venue& venue) {
    for (const Visitor* mind : venue.visitors()) {
        send_away(std::string(mind->address), notice("The party is asleep."));
    }
}

void Usher::close(Screen screen) {
    Visitor& visitor = *house_.presence.on(screen);
    house_.presence.close(screen);
    if (visitor.is_player()) {
        entry_.writes.emplace_back(ClosedScreen{screen});
    }
    entry_.deliveries.push_back({.screens = {std::move(screen)}, .closes = true});
    if (!visitor.screens.empty()) {
        return;
    }
    const AccountId account = visitor.is_player() ? visitor.member->account : nobody;
    take_out({{&visitor}}, /*is_going_offline=*/true);
    house_.presence.remove(visitor);
    if (house_.parties.of(account) != nullptr) {
        house_.last_seen[account] = house_.now();
        reseat({account});
    }
}

void Usher::send_away(OpenScreen open, Event reason) {
    entry_.deliveries.push_back({{open.screen}, {.events = {std::move(reason)}, .bye = true}});
    if (house_.presence.on(open.screen) != nullptr) {
        close(open.screen);
    } else {
        entry_.deliveries.push_back({.screens = {open.screen}, .closes = true});
    }
    entry_.dismissed.push_back(std::move(open));
}

void Usher::send_away(const std::string& address, const Event& reason) {
    while (const Visitor* visitor = house_.presence.at(address)) {
        send_away({visitor->screens.front(), address}, reason);
    }
}

}  // namespace stanze::server
