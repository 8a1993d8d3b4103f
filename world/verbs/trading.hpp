#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/rules/turn.hpp"

namespace stanze::world {

inline constexpr const char* withdraw_verb = "withdraw offer";

// These three give the terms of a player's offer. A single thing's count is 0.
Lot offered_by(const State& state, Ref offerer);
Lot wanted_by(const State& state, Ref offerer);
Ref asked_by(const State& state, Ref offerer);

// Says whether both are in one room, and still have what the offer names.
bool offer_stands(const State& state, Ref offerer, Ref other);
void take_back_offer(Turn& turn, Ref offerer);

// Returns what the owner could trade, of the things and piles that the viewer can see.
std::vector<Ref> goods_of(const State& state, Ref viewer, Ref owner);

// An "accept" that carries this word accepts just the offer as it is now.
std::string terms_of_offer(const State& state, Ref offerer);

// Follows the offers of the players who are present, so that both sides learn when one ends. An
// offer lapses once it cannot be accepted, but outlasts a lost connection and a restart.
class OpenOffers {
public:
    // Call this at the end of each turn.
    void review(Turn& turn);

private:
    struct Open {
        Ref wanted = none;
        Ref other = none;
        bool is_shown = false;
        bool are_both_present = false;
    };

    void notice_offer_of_actor(const Turn& turn);
    static bool goes_on(Turn& turn, Ref offerer, Open& open);

    std::map<Ref, Open> by_offerer_;
};

}  // namespace stanze::world
