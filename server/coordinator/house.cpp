#include "server/coordinator/house.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "schema/text/text.hpp"
#include "server/community/words.hpp"
#include "server/coordinator/carrying_over.hpp"
#include "world/company/lobby.hpp"

namespace stanze::server {

void House::reset(const Saved& saved) {
    venues.clear();
    presence = {};
    unwritten.clear();
    roster = Roster(saved);
    parties = Parties(saved);
    gate = Gate(saved, rules.first_token);
    decide_on_lobby(saved);
    open_for_all();
    fit_parties(*this);
}

void House::exchange_world(world::Game*& game, Programme& programme) {
    for (EntityId& body : open_game_->bodies()) {
        former_bodies_.insert(std::move(body));
    }
    std::swap(open_game_, game);
    std::swap(rules.programme, programme);
    for (const EntityId& body : open_game_->bodies()) {
        former_bodies_.erase(body);
    }
}

void House::open_for_all() {
    std::vector<std::string> taken_names = open_game_->character_names();
    if (rules.has_community()) {
        std::ranges::copy(community_words(), std::back_inserter(taken_names));
    }
    roster.reserve(std::move(taken_names));
    SavedGame saved = store.read(&Tables::load_game, open_game);
    journeys = Journeys(saved.facts, rules.portal_mark);
    crossings = CrossingLog(saved.facts);
    // It is there even behind a lobby, since a player's data can be deleted from it.
    open(open_game, {std::shared_ptr<void>(), open_game_}, std::move(saved));
    open_lobby();
}

void House::decide_on_lobby(const Saved& saved) {
    has_lobby_ = rules.has_lobby.value_or(
        rules.programme.is_for_parties && std::ranges::none_of(saved.seats, [](const Seat& seat) {
            return seat.game == open_game && seat.body.is_player();
        }));
    open_lobby();
}

void House::open_lobby() {
    if (has_lobby_ && awake(lobby_game) == nullptr) {
        open(lobby_game, std::make_shared<world::Lobby>(title()),
             store.read(&Tables::load_game, lobby_game));
    }
}

void House::report(const std::string& line) const {
    on_report ? on_report(line)
              : spdlog::warn("The world has changed. {}", text::single_line(line));
}

void House::flush(Writes& writes) {
    writes.insert(writes.begin(), unwritten.begin(), unwritten.end());
    unwritten.clear();
}

void House::checkpoint(Entry& entry) {
    flush(entry.writes);
    for (auto& [game, venue] : venues) {
        venue.publish(venue.game().checkpoint(), entry);
        venue.chronicle().flush(entry.writes);
    }
}

Venue& House::open(GameId game, const std::shared_ptr<world::Game>& played, SavedGame saved) {
    auto [changes, upshots] = carry_over(*played, saved.facts);
    for (Fact& fact : changes) {
        unwritten.emplace_back(GameFact{game, std::move(fact)});
    }
    const Party* party = parties.find(game);
    for (const world::Upshot& upshot : upshots) {
        report((party != nullptr ? "Party " + party->name + ": " : "") +
               worded(*this, game, upshot));
    }
    const auto serials = [this](std::int64_t above) {
        constexpr std::int64_t microseconds = 1'000'000;
        return last_serial_ = std::max({last_serial_, above, now() * microseconds}) + 1;
    };
    Venue& venue = venues.try_emplace(game, game, played, saved, serials).first->second;
    // A player may leave before the next tick, and the game has to know when that was.
    for (Fact& fact : played->tick(scheduler.wall_time()).facts) {
        unwritten.emplace_back(GameFact{game, std::move(fact)});
    }
    return venue;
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

std::optional<Event> House::objection_to_mind(const EntityId& body) const {
    if (!former_bodies_.contains(body)) {
        return std::nullopt;
    }
    return notice(fmt::format(R"(The world has changed, and has no NPC "{}" now.)", body.value));
}

}  // namespace stanze::server
