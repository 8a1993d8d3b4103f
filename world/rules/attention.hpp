#pragma once

#include <map>
#include <set>
#include <vector>

#include "world/rules/turn.hpp"

// These see to what has a player's attention: a close-up, a question or a cut-scene.
namespace stanze::world {

// It refuses if a decision or a cut-scene keeps the player from moving.
Tried check_not_held(const State& state, Ref player);

// The actor looks at it from near by, and reads the same as a text player does.
void show_close_up(Turn& turn, Ref thing);

// The player is no longer at a close-up, nor asked for an answer.
void put_everything_away(Turn& turn, Ref player);

// An AttentionKeeper settles what any turn may have upset. It asks the next decision, ends what has
// nothing left to wait for, and puts away what has gone out of sight.
class AttentionKeeper {
public:
    AttentionKeeper() = default;

    // If it hurries, cut-scenes play through without the clock.
    AttentionKeeper(const State& state, bool hurries);

    // Call this at the end of each turn. Returns whether a decision or a cut-scene has moved on.
    bool review(Turn& turn);

private:
    struct Gaze {
        Ref room = none;
        bool was_in_sight = false;
    };

    void follow(const State& state, const Cell& cell);
    bool catch_up(const Turn& turn);
    void review_decisions(Turn& turn);
    void review_cutscenes(Turn& turn);
    void review_gazes(Turn& turn);

    bool hurries_ = false;
    std::set<Cell> playing_;
    std::map<Cell, Value> deciding_;  // Each has waited since this time.
    std::map<Cell, Gaze> gazes_;  // The cells are of close-ups, and of answers that are asked for.
    // These belong to the current turn.
    std::size_t changes_seen_ = 0;
    std::vector<Cell> newest_decisions_;
};

}  // namespace stanze::world
