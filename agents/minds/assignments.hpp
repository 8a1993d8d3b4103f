#pragma once

#include <vector>

#include "agents/minds/voice.hpp"

// These decide what a mind does about players' orders. It keeps one accepted order at a time.
namespace stanze::agents::assignments {

// Obeys, grumbles or refuses.
void take_order(MindContext& mind, Voice& voice, const Event& order);

// Gives up an assignment that none of the candidates would carry out, and says why.
void drop_if_over(MindContext& mind, Voice& voice, const std::vector<Candidate>& candidates);

void note_progress(MindContext& mind, const Pursuit& pursuit, bool has_finished_stint);
void fade(MindContext& mind, double hours);

}  // namespace stanze::agents::assignments
