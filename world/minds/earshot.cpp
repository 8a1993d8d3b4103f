#include "world/minds/earshot.hpp"

#include <set>

#include "schema/minds/vocabulary.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

void add_listener(const State& state, Ref ref, Notification& notification) {
    if (!state.is_player(ref) && state.is_played(ref)) {
        notification.personal.push_back({state[ref].id, "", /*is_told=*/true});
    }
}

bool is_loud(const Event& event) {
    return (event.kind == EventKind::said && event.actor.is_player() && !event.aside &&
            (event.cue.empty() || event.cue == answered_cue)) ||
           (event.kind == EventKind::acted && event.cue == verb::attack) ||
           event.kind == EventKind::stirred;
}

}  // namespace

Notification for_minds(const State& state, Ref room, Event event) {
    Notification notification{.event = std::move(event)};
    if (room == none) {
        for (const auto& [body, mind] : state.world().society.minds) {
            add_listener(state, body, notification);
        }
        return notification;
    }
    notification.room = notification.event.target = state[room].id;
    for (const Ref ref : state.maybe_characters_at(room)) {
        add_listener(state, ref, notification);
    }
    return notification;
}

void add_what_is_overheard(const State& state, std::vector<Notification>& notifications) {
    for (std::size_t index = 0, count = notifications.size(); index < count; ++index) {
        const Event& loud = notifications[index].event;
        const Ref room = is_loud(loud) ? state.find(notifications[index].room) : none;
        if (room == none) {
            continue;
        }
        // Through a wall, a voice is known but a fighter is not.
        Notification heard{
            .event = {.kind = EventKind::overheard,
                      .actor = loud.kind == EventKind::said ? loud.actor : EntityId{},
                      .target = state[room].id,
                      .words = loud.kind == EventKind::said ? loud.words : "",
                      .cue = loud.cue,
                      .amount = loud.kind == EventKind::said ? 0 : loud.amount},
            .language = notifications[index].language};
        std::set<Ref> reached{room, none};
        for (const Exit& exit : state[room].exits) {
            if (const Ref next = destination(state, room, exit); reached.insert(next).second) {
                for (const Ref ref : state.maybe_characters_at(next)) {
                    add_listener(state, ref, heard);
                }
            }
        }
        if (!heard.personal.empty()) {
            notifications.push_back(std::move(heard));
        }
    }
}

}  // namespace stanze::world
