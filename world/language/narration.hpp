#pragma once

#include "world/language/event_addresser.hpp"
#include "world/rules/happening.hpp"

namespace stanze::world {

// Narration is the narrator's base class, which words the happenings that take many lines. The
// others, and any new one, are worded in narrator.cpp.
class Narration : protected EventAddresser {
public:
    Narration(State& state, Ref actor, std::vector<Notification>& notifications)
        : EventAddresser(state, actor, notifications) {}

    // These are in narrate_deeds.cpp.
    void operator()(const happening::Went& went);
    void operator()(const happening::Did& did);
    void operator()(const happening::MovedByRule& moved);
    void operator()(const happening::News& news);
    void operator()(const happening::Struck& struck);
    void operator()(const happening::HealthChanged& change);
    void operator()(const happening::Offered& offered);

    // These are in narrate_speech.cpp.
    void operator()(const happening::Spoke& spoke);
    void operator()(const happening::Thought& thought);
    void operator()(const happening::Ordered& ordered);
    void operator()(const happening::Stirred& stirred);
    void operator()(const happening::Signalled& signalled);
    void operator()(const happening::Cued& cued);

    // These are in narrate_losses.cpp.
    void operator()(const happening::Returned& returned);
    void operator()(const happening::Borrowed& borrowed);
    void operator()(const happening::Missed& missed);
    void operator()(const happening::Withdrawn& withdrawn);

protected:
    void tell(Event event, Listeners listeners, Ref room);
    void tell_others(Ref room, Event event);
};

}  // namespace stanze::world
