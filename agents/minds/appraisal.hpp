#pragma once

#include "agents/minds/choice.hpp"
#include "schema/protocol/event.hpp"

// Appraisal turns what happens into changes of a mind's feelings, opinions and beliefs.
namespace stanze::agents {

// Returns true if the event is one that the mind will remember.
bool appraise(MindContext& mind, const Event& event);

// Frightens the mind if somebody whom it fears is in the room.
void appraise_company(MindContext& mind);

// Judges an activity that has run its course, and returns true if it was a letdown.
bool appraise_stint(MindContext& mind, const Pursuit& pursuit);

}  // namespace stanze::agents
