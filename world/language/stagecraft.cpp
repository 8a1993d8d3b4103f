#include "world/language/stagecraft.hpp"

#include "schema/protocol/event_kinds.hpp"
#include "world/language/blanks.hpp"

namespace stanze::world {

std::string Stagecraft::authored(const std::string& text) const {
    return filled_in(state, actor, text);
}

void Stagecraft::tell_one(Ref listener, Event event) {
    if (listener != none && (!event.text.empty() || matters_without_text(event.kind))) {
        std::string text = std::move(event.text);
        Telling& telling = tellings.emplace_back();
        telling.event = std::move(event);
        telling.personal.push_back({id_of(listener), std::move(text), true});
    }
}

void Stagecraft::tell_everyone(Event event) {
    tellings.push_back({.event = std::move(event), .reach = Telling::Reach::everyone});
}

void Stagecraft::tell_room(Ref room, Event event) {
    tellings.push_back({.event = std::move(event),
                        .reach = room == none ? Telling::Reach::personal : Telling::Reach::room,
                        .room = id_of(room)});
    if (actor != none) {
        Telling& telling = tellings.back();
        const bool is_there = room != none && here() == room;
        telling.personal.push_back({id_of(actor), is_there ? telling.event.text : "", is_there});
    }
}

void Stagecraft::except(Ref listener, std::string text) {
    if (listener != none) {
        auto& personal = tellings.back().personal;
        std::erase_if(personal,
                      [&](const auto& own) { return own.listener == state[listener].id; });
        personal.push_back({id_of(listener), std::move(text)});
    }
}

}  // namespace stanze::world
