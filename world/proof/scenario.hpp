#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/proof/clocks.hpp"
#include "world/proof/districts.hpp"
#include "world/proof/moves.hpp"
#include "world/proof/purses.hpp"

namespace stanze::world::proof {

struct Party {
    Value size = 1;
    std::vector<std::size_t> leavers;  // These players, counted from 0, may leave in this order.
    const World* timed = nullptr;  // Routes are played in this copy, whose cut-scenes take time.
};

// Resolution says how closely the proof follows the game. It begins with little, which is quick,
// and asks for more of whatever has left it in doubt.
struct Resolution {
    // Their seconds are counted. Of any other clock it is known only whether it runs.
    std::set<Cell> counted_clocks;
    std::set<Cell> deadlines;  // These among them end the game.
    std::set<Cell> unknown;    // These numbers may have any value.
    bool pools_purses = true;
    bool follows_last_moments = false;  // Players act while a deadline's own waits run.
    bool follows_health = false;        // Players are healed, and can die.
    bool follows_reach = false;         // It is known where those who stay can walk.
};

// These cells are the proof's own. No rule reads them.
inline constexpr Cell phase_cell{Aspect::terms};

// It holds 0 until the player leaves, and then the place that their things go to, marked.
constexpr Cell gone_cell(Ref player) {
    return {Aspect::away_since, player};
}

// While the rules are learnt it is always this time, so a clock holds one more than it has left.
inline constexpr Value frozen_time = 1;

// A Scenario is one question about a world: who plays, and what can happen.
struct Scenario {
    Scenario(const World& played, Party who, Resolution how);
    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;

    bool counts_seconds() const { return !detail.counted_clocks.empty(); }
    bool counts_seconds(const Cell& cell) const;

    // Such a cell leaves healing out, so it holds the least health that a player can have. That is
    // all there is to know until it would run out.
    bool is_least_health(const Cell& cell) const {
        return cell.aspect == Aspect::health && !follows_health && start.is_player(cell.subject);
    }

    // Returns what the proof keeps of a value, or of the one that a real state has.
    Value rounded(const Cell& cell, Value value) const;
    Value value_in(const State& state, const Cell& cell) const;

    // Returns a real state as a state of the system. What only the proof knows is as expected.
    std::optional<Valuation> point_of(const State& state, const System& system,
                                      const Valuation& expected) const;

    // Knowing these values from the start saves the learner a round for each.
    std::vector<Domain> known_values() const;
    bool has_room_for(const Domain& domain, Value value) const;

    const World& world;
    Party party;
    Resolution detail;
    State start;
    Turn::Ending ending = Turn::Ending::open;
    bool starts_by_luck = false;  // The start rules have then yet to run.
    bool follows_health = false;
    std::vector<Ref> players;
    std::vector<Ref> leavers;
    std::vector<Ref> scope;
    Districts districts;
    std::map<Ref, Purse> purses;
    std::vector<Clock> clocks;
    std::map<Symbol, std::vector<Value>> telling_times;  // Conditions tell a timer's times apart.
    std::vector<Move> moves;
};

// Each of these adds the moves of one part of the game.
void add_moves_of_clocks(Scenario& scenario);
void add_moves_of_purses(Scenario& scenario);
void add_moves_of_leaving(Scenario& scenario);

// Says whether the start has given the first player something that the others lack.
bool favours_first_player(const World& world);

}  // namespace stanze::world::proof
