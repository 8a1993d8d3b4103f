#pragma once

#include "agents/minds/choice.hpp"
#include "schema/protocol/event.hpp"

// What a mind makes of what happens: how it moves its feelings, opinions and beliefs.
namespace stanze::agents {

// True if it will remember it.
bool appraise(Psyche& psyche, const Event& event);

// Whom it can see, and would rather not.
void appraise_company(Psyche& psyche);

// A stint that has run its course. True if it was a letdown.
bool appraise_stint(Psyche& psyche, const Pursuit& pursuit);

}  // namespace stanze::agents
