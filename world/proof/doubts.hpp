#pragma once

#include <optional>
#include <set>

#include "world/proof/deadlines.hpp"
#include "world/proof/proof.hpp"

namespace stanze::world::proof {

// Doubts says what has kept a proof from a verdict, and what more detail might settle it.
class Doubts {
public:
    // The cells in `wide` have more values than could be followed.
    Doubts(const System& system, const Scenario& scenario, const Deadlines& deadlines,
           const std::set<Cell>& wide);

    void describe(Proof& proof, bool is_too_large, bool can_reset) const;
    std::optional<Resolution> next_detail(bool is_too_large) const;

    // Players are known to wait for at most so long. Returns nothing if there are too many seconds.
    std::optional<Resolution> with_seconds_counted(Value seconds_waited) const;

private:
    bool is_far_off(std::size_t deadline, Value seconds_waited) const;
    bool depends_on_npcs() const;
    std::set<Cell> purses_that_matter() const;

    const System& system_;
    const Scenario& scenario_;
    const Deadlines& deadlines_;
    const std::set<Cell>& wide_;
    std::set<std::size_t> clocks_;
};

}  // namespace stanze::world::proof
