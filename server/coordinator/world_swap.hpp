#pragma once

#include <deque>

#include "server/sessions/placement.hpp"

namespace stanze::server {

// Asks for a world to take the place of the one being played. Both must offer Editing. Until it is
// done, the caller keeps both alive; afterwards only the new one or, on failure, the old.
struct Reload {
    using Report = std::vector<std::string>;  // It lists what could not be carried over.

    world::Game* open_game = nullptr;
    GameInfo game_info;
    agents::Task on_stored;  // It runs before any player hears of the change.
    std::function<void(const Result<Report>&)> on_done;
};

// Holds the steps of one reload, which the coordinator puts in order.
class WorldSwap {
public:
    WorldSwap(ServerState& state, Games& games, Store& store, Reload reload)
        : state_(state), games_(games), store_(store), reload_(std::move(reload)) {}

    // Moves every user into the new world, and shows it to them. The disk must be up to date.
    void swap(Journal& journal, Placement& placement, Greeter& greeter, Outbox& outbox);
    // Puts the old world back if the swap's commit has failed. A recovery has to follow.
    void take_back();
    bool holds_up_orders() const { return phase_ == Phase::waiting; }
    void note_stored();

    // Looks into one sleeping party or save, which are carried over only when they are next read.
    // Returns false when none is left.
    bool survey_next();
    // Returns the task that answers the caller of the reload.
    agents::Task conclusion() &&;

private:
    enum class Phase : std::uint8_t { waiting, swapped, stored, failed };
    struct Sleeper {
        GameId game;
        std::string save;  // It is empty for the party's game itself.
    };

    void exchange_worlds();
    std::vector<const OnlineUser*> empty_the_games(Placement& placement);
    void list_sleepers();

    ServerState& state_;
    Games& games_;
    Store& store_;
    Reload reload_;  // After the swap, it holds the old world.
    Phase phase_ = Phase::waiting;
    Reload::Report report_;
    std::deque<Sleeper> sleepers_;
};

}  // namespace stanze::server
