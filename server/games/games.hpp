#pragma once

#include "server/games/game_instance.hpp"
#include "server/state/server_state.hpp"
#include "server/store/store.hpp"

namespace stanze::server {

// Owns the games that are running: the open game, the lobby if there is one, and the game of each
// party that is awake. A party sleeps by being dropped, and wakes by being read from the store.
class Games {
public:
    Games(const ServerState& state, Tallies& tallies, Store& store, Journal& journal,
          Outbox& outbox, world::Game& game)
        : state_(state),
          tallies_(tallies),
          store_(store),
          journal_(journal),
          outbox_(outbox),
          open_game_(&game) {}

    // Starts the open game and the lobby from what is stored. No game may be running.
    void start(SavedGame saved);
    void decide_on_lobby(const Saved& saved);
    void load_pause(const Saved& saved);
    // Drops games without storing anything. Nobody may be left in them.
    void close(GameId game) { running_.erase(game); }
    void close_all() { running_.clear(); }
    // Swaps the open game for that of a reloaded world. The games are then to be started again.
    void exchange_world(world::Game*& game);

    GameInstance& wake(GameId game);
    // Returns null for a game that is not running.
    GameInstance* awake(GameId game) { return find_under(running_, game); }
    GameInstance& of(const OnlineUser& user) { return running_.at(user.place.game); }
    std::map<GameId, GameInstance>& all() { return running_; }
    const std::map<GameId, GameInstance>& all() const { return running_; }

    // Has every game record the writes that it has been putting off.
    void checkpoint();

    // While the games are paused, they get no ticks and few orders. The lobby goes on.
    bool is_paused() const { return is_paused_; }
    void set_paused(bool is_paused);

    Tallies& tallies() { return tallies_; }
    // Brings the tallies of the running games up to date.
    void take_stock();
    // Does the same, adds a second to those that are being played, and now and then stores them.
    void count_second();
    int goals_of_the_world() const;

    const world::Game& open_game_itself() const { return *open_game_; }
    std::string title(Language language) const {
        return state_.config.game_info.translated(open_game_->title(), language);
    }
    bool has_lobby() const { return has_lobby_; }
    // Says why no mind can play this body, if a reload has taken it out of the world.
    std::optional<Telling> objection_to_mind(const EntityId& body) const;

    // Tells the host about saved state that no longer fits the edited world.
    void report(const std::string& line) const;

    // This gets the reports during a reload. At other times they are logged.
    std::function<void(const std::string& line)> on_report;
    // This is called when the first person enters a party's game, which then needs its minds.
    agents::Task on_waking;

private:
    GameInstance& open(GameId game, const std::shared_ptr<world::Game>& played, SavedGame saved);
    void open_lobby();

    const ServerState& state_;
    Tallies& tallies_;
    Store& store_;
    Journal& journal_;
    Outbox& outbox_;
    world::Game* open_game_;
    std::map<GameId, GameInstance> running_;
    std::set<EntityId> former_bodies_;
    bool has_lobby_ = false;
    bool is_paused_ = false;
    std::uint64_t seconds_ = 0;
    std::int64_t last_serial_ = 0;
};

// Returns the NPCs that are for agents to play, which may be none.
std::vector<EntityId> bodies_of(const world::Game& game);

}  // namespace stanze::server
