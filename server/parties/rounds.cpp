#include "server/parties/rounds.hpp"

#include <utility>

#include "server/parties/listing.hpp"
#include "server/parties/seating.hpp"

namespace stanze::server {
namespace {

void show_lobby(House& house, Entry& entry) {
    std::vector<Screen> sharing;
    for (const Visitor* visitor : house.venue(lobby_game).visitors()) {
        if (has_common_lobby(house, visitor->member->account)) {
            sharing.insert(sharing.end(), visitor->screens.begin(), visitor->screens.end());
        } else {
            entry.deliveries.push_back(
                {visitor->screens, {.lobby = lobby_for(house, visitor->member->account)}});
        }
    }
    if (!sharing.empty()) {
        entry.deliveries.push_back({std::move(sharing), {.lobby = lobby_for(house, nobody)}});
    }
}

}  // namespace

void make_rounds(House& house, Entry& entry) {
    for (auto& [game, venue] : house.venues) {
        Party* party = venue.has_people() ? house.parties.find(game) : nullptr;
        if (party != nullptr && party->mode == Mode::timed &&
            ++party->seconds_into_turn >= party->turn_seconds) {
            party->seconds_into_turn = 0;
            Errand errand(house, entry, nullptr, /*is_disk_current=*/false);
            errand.run([&] { rotate_seats(errand, *party); }, {});
        }
    }
    if (std::exchange(house.is_lobby_stale, false) && house.has_lobby()) {
        show_lobby(house, entry);
    }
}

}  // namespace stanze::server
