#pragma once

#include <string>
#include <vector>

#include "world/proof/moves.hpp"

namespace stanze::world::proof {

// A district is a set of rooms that nothing tells apart, joined by plain exits that lead both ways.
// The proof of a large world takes each for one room, its centre. Only the centre has doors, exits
// with conditions, or things that cannot simply be carried there.
class Districts {
public:
    Districts() = default;
    Districts(const State& state, const std::vector<Ref>& scope);

    bool has_any() const { return !centres_.empty(); }

    // Returns anything but a room as it is.
    Ref centre_of(Ref place) const {
        return index_of(place) < centres_.size() ? centres_[index_of(place)] : place;
    }

    // Replaces the walks among the moves with those that lead out of a district.
    void shorten_walks(const State& state, std::vector<Move>& moves) const;

    // Returns the directions from one room to another of its district.
    std::vector<std::string> way(const World& world, Ref from, Ref to) const;

private:
    bool stays_inside(Ref room, const Exit& exit) const;

    std::vector<Ref> centres_;
};

}  // namespace stanze::world::proof
