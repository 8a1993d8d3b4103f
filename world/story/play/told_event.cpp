#include "world/story/play/told_event.hpp"

#include "world/story/play/styled_text.hpp"

namespace stanze::story {

Event ToldEvent::in(Language language) const {
    Event worded = event;
    if (words) {
        worded.text.insert(0, words->in(language));
    }
    if (stands_in) {
        worded.spans = {{.length = length_of(worded.text), .stand_in = true}};
    }
    return worded;
}

}  // namespace stanze::story
