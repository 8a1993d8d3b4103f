#include "world/language/narration.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Answered& answered) {
    tell_actor(answered.is_refusal ? EventKind::refusal : EventKind::narration,
               worded(state, answered.text, {actor, answered.thing, answered.target}));
}

void Narration::operator()(const happening::ExaminedDetail& examined) {
    tell_actor(EventKind::narration, worded(state, "nothing_special"_msg, {actor, examined.owner}));
}

}  // namespace stanze::world
