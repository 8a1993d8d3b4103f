#pragma once

#include <optional>
#include <set>

#include "world/proof/diagram.hpp"
#include "world/proof/scenario.hpp"

namespace stanze::world::proof {

// Returns the indexes of the clocks that can change something in the system.
std::set<std::size_t> clocks_in(const System& system, const Scenario& scenario);

// A Solver finds the sets of states that a verdict rests on. Where the system is only rough, there
// may be states from which players are neither sure to win nor sure not to.
class Solver {
public:
    Solver(const System& system, const Scenario& scenario, WorkMeter& meter);

    Diagrams& diagrams() { return diagrams_; }

    // These are at least all that players can reach, and have their turn in.
    Set reached() const { return between_seconds_; }
    Set where(const System::Test& test);

    // With `times_waits`, it also adds up how long players may have to wait.
    Set sure_wins(bool times_waits);
    Value seconds_waited() const { return seconds_waited_; }

    Set possible_wins();

private:
    Set where_within(Set set, const System::Test& test);
    Set all_imaginable();
    Set winnable(const System& steps, Set winning, Set within);
    Set by_waiting_for(std::size_t clock, Set winning);
    Set with_time_given_back(Set winning);
    bool is_refresh(const Transition& transition) const;

    const System& system_;
    const Scenario& scenario_;
    WorkMeter& meter_;
    Diagrams diagrams_;
    Set reached_;
    Set between_seconds_;
    std::optional<Set> imaginable_;
    std::optional<Set> exact_wins_;
    Value seconds_waited_ = 0;
};

}  // namespace stanze::world::proof
