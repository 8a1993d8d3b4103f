#pragma once

#include <optional>
#include <vector>

#include "world/rules/turn.hpp"

// These functions put decisions to players, and go on with the effects once one is made. A decision
// that has no option for a player is not put to that player, and does not hold them.
namespace stanze::world {

// Returns whether the script has to wait. `room` is the one that "to": "room" stands for.
bool open_decision(Turn& turn, Symbol id, Ref room);

// An answer brings it up at once. The clock does so for an actor who is no player, or is away.
void ask_later(Turn& turn, Ref actor, Symbol id);

// Says whether a decision of the player's own keeps them from other moves.
bool has_to_decide(const State& state, Ref player);

// The cell is that of a decision that waits.
bool can_decide(const State& state, Ref player, const Cell& waiting);
bool can_be_decided(const State& state, const Cell& waiting);

// These give the decision that is put to the player now, if any, and its options in their order.
const Decision* decision_put_to(const State& state, Ref player);
std::vector<const Decision::Option*> options_listed_for(const State& state, Ref player);

// Returns null if no decision has an option with this id.
const Decision::Option* find_option(const World& world, Symbol id);

// Asks the actor, unless they have been shown just this. Returns whether a decision is put to them.
// If several wait and none is being asked, the first among `newest` goes first.
bool renew_decision(Turn& turn, const std::vector<Cell>& newest = {});

// The actor has read in the opening what everybody is being asked, and need not be asked again.
void note_decision_shown(Turn& turn);

// Returns nothing if this "choose" is not meant for a decision.
std::optional<Tried> choose_option(Turn& turn, const Action& action);

// Anybody may now make the decisions that wait for this player, who is gone for good.
void pass_on_decisions(Turn& turn, Ref player);

// Anybody may make an absent player's decision: among friends at once, and otherwise after the
// world's `away` time. If nobody has by the time that they are back, it is their own again.
void pass_on_if_abandoned(Turn& turn, const Cell& waiting);
void take_back_decisions(Turn& turn);

}  // namespace stanze::world
