#pragma once

#include <vector>

#include "world/rules/turn.hpp"

// These functions play cut-scenes. One that is playing is named by its `held` cell. To the proof, a
// cut-scene runs through at once and holds nobody.
namespace stanze::world {

// These are its three effects. The two that return something say whether the script has to wait.
bool begin_cutscene(Turn& turn, Symbol id);
bool linger(Turn& turn, const effect::Linger& wait);
void end_cutscene(Turn& turn, Symbol id);

// A cut-scene goes on with its own actor, whoever has made a decision in it. One that has none, as
// when a timer has begun it, takes the player who has.
Ref actor_after_decision(Turn& turn, const Cell& deciding);

// Returns the room for which the actor's cut-scene plays, if this effect is in one, or else none.
Ref room_of_cutscene_at(const Turn& turn, Script at);

// This effect has moved the actor out of that room. A cut-scene that it is in goes along.
void follow_actor(Turn& turn, Script at, Ref from);

// A cut-scene holds nobody while it waits for a decision that nobody who is present can make.
std::vector<Cell> cutscenes_holding(const State& state, Ref player);
bool is_in_a_cast(const State& state, Ref character);

bool can_be_skipped(const State& state, const Cell& playing);
Tried ask_to_skip(Turn& turn);
void skip_if_agreed(Turn& turn, const Cell& playing);
void clear_wishes_to_skip(Turn& turn, const Cell& playing);
void withdraw_wishes_to_skip(Turn& turn, Ref player);

// Plays the rest without waiting for the clock, as far as the next decision.
void hurry(Turn& turn, const Cell& playing);

// An ending stops the cut-scene that this effect is in. Returns whether there is one.
bool stop_cutscene_at(Turn& turn, Script at);

// Stops those whose actor is this player, or all of them for none.
void stop_cutscenes_of(Turn& turn, Ref player);

// The decision has waited long. Its cut-scene lets the others go, unless they could all answer it.
void free_onlookers(Turn& turn, const Cell& deciding);

// If what it was waiting at is gone, as after an edit, it ends and the effects after it run.
void end_if_stranded(Turn& turn, const Cell& playing);

}  // namespace stanze::world
