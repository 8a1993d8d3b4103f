#include "server/coordinator/house.hpp"

#include <algorithm>

#include "server/community/words.hpp"
#include "world/company/lobby.hpp"

namespace stanze::server {

void House::reset(const Saved& saved) {
    venues.clear();
    presence = {};
    std::vector<std::string> taken_names = open_game_.character_names();
    if (rules.has_community()) {
        std::ranges::copy(community_words(), std::back_inserter(taken_names));
    }
    roster = Roster(saved, taken_names);
    parties = Parties(saved);
    gate = Gate(saved, rules.first_token);
    has_lobby_ = rules.has_lobby.value_or(
        rules.programme.is_for_parties && std::ranges::none_of(saved.seats, [](const Seat& seat) {
            return seat.game == open_game && seat.body.is_player();
        }));
    // It is there even behind a lobby, since a player's data can be deleted from it.
    open(open_game, {std::shared_ptr<void>(), &open_game_},
         store.read(&Tables::load_game, open_game));
    if (has_lobby_) {
        open(lobby_game, std::make_shared<world::Lobby>(title()),
             store.read(&Tables::load_game, lobby_game));
    }
}

Venue& House::open(GameId game, const std::shared_ptr<world::Game>& played,
                   const SavedGame& saved) {
    const auto serials = [this](std::int64_t above) {
        constexpr std::int64_t microseconds = 1'000'000;
        return last_serial_ = std::max({last_serial_, above, now() * microseconds}) + 1;
    };
    return venues.try_emplace(game, game, played, saved, serials).first->second;
}

Venue& House::venue(GameId game) {
    if (Venue* running = awake(game)) {
        return *running;
    }
    // One that has only now been started has nothing to read, and so need not wait for the disk.
    const bool has_been_played = parties.find(game)->has_started;
    return open(game, rules.programme.make_game(),
                has_been_played ? store.read(&Tables::load_game, game) : SavedGame{});
}

Venue* House::awake(GameId game) {
    const auto found = venues.find(game);
    return found == venues.end() ? nullptr : &found->second;
}

Visitor* House::visitor_of(AccountId account) {
    const Member* member = roster.find(account);
    return member == nullptr ? nullptr : presence.at(member->address);
}

std::optional<Event> House::objection_to(const std::string& address) {
    const Member* member = roster.find(address);
    return member != nullptr && member->rank > Rank::player ? std::nullopt
                                                            : gate.objection(address, now());
}

}  // namespace stanze::server
