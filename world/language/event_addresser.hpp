#pragma once

#include <string>
#include <vector>

#include "world/game.hpp"
#include "world/words/english.hpp"

namespace stanze::world {

// The narrator's base class addresses each event to those who are to read it.
class EventAddresser {
protected:
    EventAddresser(State& state, Ref actor, std::vector<Notification>& notifications)
        : state(state), actor(actor), notifications(notifications) {}

    std::string the(Ref what) const { return english::the(state, what); }
    std::string subject(Ref what) const { return english::subject(state, what); }
    EntityId id_of(Ref ref) const { return ref == none ? EntityId{} : state[ref].id; }
    Ref here() const { return state.room_of(actor); }

    // Returns the author's text with blanks such as "{name}" filled in.
    std::string authored(const std::string& text) const;

    void tell_one(Ref listener, Event event);
    void tell_actor(EventKind kind, std::string text) { tell_one(actor, {kind, std::move(text)}); }
    void tell_everyone(Event event);

    // An actor who is there is told in person, since they may be gone by the end of the turn.
    void tell_room(Ref room, Event event);

    // Gives one listener another wording of what was told last. With no text, they are not told.
    void except(Ref listener, std::string text);

    State& state;
    Ref actor;
    std::vector<Notification>& notifications;
};

}  // namespace stanze::world
