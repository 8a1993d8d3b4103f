#pragma once

#include <string>
#include <vector>

#include "world/outcome.hpp"
#include "world/rules/happening.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {

// Narration is the narrator's base class. It addresses events to their readers, and words the
// happenings that take many lines. The others, and any new one, are worded in narrator.cpp.
class Narration {
public:
    Narration(State& state, Ref actor, std::vector<Notification>& notifications)
        : state(state), actor(actor), notifications(notifications) {}

    void operator()(const happening::Did& did);  // It is in narrate_deeds.cpp.

    // These are in narrate_changes.cpp.
    void operator()(const happening::Went& went);
    void operator()(const happening::MovedIndirectly& moved);
    void operator()(const happening::News& news);
    void operator()(const happening::Struck& struck);
    void operator()(const happening::HealthChanged& change);

    // These are in narrate_trades.cpp.
    void operator()(const happening::AskedToTrade& asked);
    void operator()(const happening::Offered& offered);
    void operator()(const happening::OfferEnded& ended);

    // These are in narrate_goods.cpp.
    void operator()(const happening::Dealt& dealt);
    void operator()(const happening::ListedWares& listed);
    void operator()(const happening::AmountChanged& change);

    // These are in narrate_speech.cpp.
    void operator()(const happening::Spoke& spoke);
    void operator()(const happening::Thought& thought);
    void operator()(const happening::Ordered& ordered);
    void operator()(const happening::Stirred& stirred);
    void operator()(const happening::Signalled& signalled);
    void operator()(const happening::Cued& cued);

    // These are in narrate_sequences.cpp.
    void operator()(const happening::Silenced& silenced);
    void operator()(const happening::SteppedBack& stepped);
    void operator()(const happening::Cancelled& cancelled);
    void operator()(const happening::Decided& decided);
    void operator()(const happening::MaySkip& may_skip);
    void operator()(const happening::AskedToSkip& asked);

    // These are in narrate_losses.cpp.
    void operator()(const happening::Returned& returned);
    void operator()(const happening::Borrowed& borrowed);
    void operator()(const happening::Missed& missed);
    void operator()(const happening::Withdrawn& withdrawn);

    // These are in narrate_everyday.cpp.
    void operator()(const happening::Answered& answered);
    void operator()(const happening::ExaminedDetail& examined);

    void operator()(const happening::Wondered& wondered);  // It is in wondering.cpp.

    void operator()(const Refusal& refusal);  // It is in refusals.cpp.

protected:
    EntityId id_of(Ref ref) const { return state.id_of(ref); }
    Ref here() const { return state.room_of(actor); }

    // Returns the author's text with blanks such as "{name}" filled in.
    std::string authored(const std::string& text) const;

    // Returns a stock sentence about the actor, or the author's own in its place.
    std::string sentence(Key key, Blanks blanks = {}) const {
        return worded(state, key, {actor}, blanks);
    }

    void tell_one(Ref listener, Event&& event);
    void tell_actor(EventKind kind, std::string text) { tell_one(actor, {kind, std::move(text)}); }
    void tell_everyone(Event&& event);
    void tell_others(Ref room, Event&& event);
    void tell(Event&& event, Listeners listeners, Ref room);

    // An actor who is there is told in person, since they may be gone by the end of the turn.
    void tell_room(Ref room, Event&& event);

    // Gives one listener another wording of what was told last. With no text, they are not told.
    void except(Ref listener, std::string text);

    State& state;
    Ref actor;
    std::vector<Notification>& notifications;
};

}  // namespace stanze::world
