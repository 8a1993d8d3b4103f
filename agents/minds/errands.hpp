#pragma once

#include <vector>

#include "agents/minds/voice.hpp"

// What a mind does about players' orders.
namespace stanze::agents::errands {

// Obeys, grumbles or refuses.
void take_order(Psyche& psyche, Voice& voice, const Event& order);

// Gives up an errand that none of the candidates would carry out, and says why.
void drop_if_over(Psyche& psyche, Voice& voice, const std::vector<Candidate>& candidates);

void note_progress(Psyche& psyche, const Pursuit& pursuit, bool has_finished_stint);
void fade(Psyche& psyche, double hours);

}  // namespace stanze::agents::errands
