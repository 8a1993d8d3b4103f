#include "world/language/event_addresser.hpp"

#include "schema/protocol/event_kinds.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

std::string EventAddresser::authored(const std::string& text) const {
    return filled_in(state, actor, text);
}

void EventAddresser::tell_one(Ref listener, Event event) {
    if (listener != none && (!event.text.empty() || matters_without_text(event.kind))) {
        std::string text = std::move(event.text);
        Notification& notification = notifications.emplace_back();
        notification.event = std::move(event);
        notification.personal.push_back({id_of(listener), std::move(text), true});
    }
}

void EventAddresser::tell_everyone(Event event) {
    notifications.push_back({.event = std::move(event), .reach = Notification::Reach::everyone});
}

void EventAddresser::tell_room(Ref room, Event event) {
    notifications.push_back(
        {.event = std::move(event),
         .reach = room == none ? Notification::Reach::personal : Notification::Reach::room,
         .room = id_of(room)});
    if (actor != none) {
        Notification& notification = notifications.back();
        const bool is_there = room != none && here() == room;
        notification.personal.push_back(
            {id_of(actor), is_there ? notification.event.text : "", is_there});
    }
}

void EventAddresser::except(Ref listener, std::string text) {
    if (listener != none) {
        auto& personal = notifications.back().personal;
        std::erase_if(personal,
                      [&](const auto& own) { return own.listener == state[listener].id; });
        personal.push_back({id_of(listener), std::move(text)});
    }
}

}  // namespace stanze::world
