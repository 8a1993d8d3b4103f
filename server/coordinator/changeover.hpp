#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "server/coordinator/house.hpp"

namespace stanze::server {

// A world that is to take the place of the one being played. Until it is done, the caller keeps
// both alive; afterwards only the new one or, on failure, the old.
struct Reload {
    using Report = std::vector<std::string>;  // What could not be carried over.

    world::Game* open_game = nullptr;
    Programme programme;
    agents::Task on_stored;  // Before any player hears of it.
    std::function<void(const Result<Report>&)> on_done;
};

// The steps of one reload, which the coordinator puts in order.
class Changeover {
public:
    Changeover(House& house, Reload reload) : house_(house), reload_(std::move(reload)) {}

    // With the disk up to date. Every visitor ends up in the new world, and is shown it.
    void swap(Entry& entry);

    // Between a swap and its commit, for when that has failed. The house is to be reset.
    void take_back();
    bool holds_up_orders() const { return stage_ == Stage::waiting; }
    void note_stored();

    // Looks into one sleeping party or save, which are carried over only when they are next read.
    // False when none is left.
    bool survey_next();

    // For the caller of the reload.
    agents::Task conclusion() &&;

private:
    enum class Stage : std::uint8_t { waiting, swapped, stored, failed };

    struct Sleeper {
        GameId game;
        std::string save;  // Empty for the party's game itself.
    };

    std::vector<Visitor*> empty_the_venues(Entry& entry);
    void show_the_new_world(const std::vector<Visitor*>& visitors, Entry& entry);
    void list_sleepers();

    House& house_;
    Reload reload_;  // After the swap, it holds the old world.
    Stage stage_ = Stage::waiting;
    Reload::Report report_;
    std::deque<Sleeper> sleepers_;
};

}  // namespace stanze::server
