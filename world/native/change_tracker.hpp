#pragma once

#include <bitset>
#include <vector>

#include "world/outcome.hpp"
#include "world/rules/turn.hpp"

namespace stanze::world {

// Notes whose view includes this: the character who is or carries it, and the rooms that it is in.
void touch(Outcome& outcome, const State& state, Ref what);

// A ChangeTracker works out from a turn's changes which facts to store and which views to renew.
class ChangeTracker {
public:
    explicit ChangeTracker(const World& world);

    void note(Outcome& outcome, const Turn& turn) const;

private:
    void watch(const Conditions& conditions, bool is_in_an_overlay);
    bool watch(const std::string& text, bool is_in_an_overlay);
    bool watch_as_written(const std::string& text, bool is_in_an_overlay);
    void watch_names(const Translation& translation);
    bool watch_looks(const Entity& entity, Ref ref);
    void watch_close_up(const CloseUp& close_up);
    void touch_overlays(Outcome& outcome, const Turn& turn) const;

    const World* world_;
    std::vector<Ref> changeable_;            // How these look depends on more than their own cells.
    std::bitset<aspect_count> in_overlays_;  // Any player's overlay may depend on such a cell.
    bool overlays_count_players_ = false;
    bool scenes_tick_ = false;  // What is shown depends on the seconds that a timer has left.
    bool overlays_tick_ = false;
    bool has_close_ups_ = false;
};

}  // namespace stanze::world
