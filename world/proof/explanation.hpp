#pragma once

#include <set>
#include <vector>

#include "world/proof/deadlines.hpp"
#include "world/proof/proof.hpp"
#include "world/proof/route.hpp"

// These functions put into words what the proof has found, assumed, or left open.
namespace stanze::world::proof {

// Returns what a win needed before the route's last step, and cannot be had after it.
std::vector<ProofNote> needs_lost_on(const Route& route, const System& system,
                                     const Scenario& scenario, WorkMeter& meter);

std::vector<ProofNote> assumptions_in(const System& system, const Scenario& scenario,
                                      const Deadlines& deadlines);

// Each of these names the rules that keep the proof from a verdict in one way.
std::vector<ProofNote> doubts_about_npcs(const System& system, const Scenario& scenario);
std::vector<ProofNote> doubts_about_clocks(const std::set<std::size_t>& clocks,
                                           const Scenario& scenario);
std::vector<ProofNote> doubts_about_counts(const std::set<Cell>& cells, const Scenario& scenario);
std::vector<ProofNote> doubts_about_extensions(const World& world);
std::vector<ProofNote> doubts_about_resets(const World& world);

// Names the numbers and things with the most values, and the moves with the most outcomes.
std::vector<ProofNote> largest_parts_of(const System& system, const Scenario& scenario);

// Adds those that are not there yet.
void add_notes(std::vector<ProofNote>& notes, const std::vector<ProofNote>& more);

}  // namespace stanze::world::proof
