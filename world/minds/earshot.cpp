#include "world/minds/earshot.hpp"

#include <set>

#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

void add_listener(const State& state, Ref ref, Telling& telling) {
    if (!state.is_player(ref) && state.is_played(ref)) {
        telling.personal.push_back({state[ref].id, "", /*is_told=*/true});
    }
}

bool is_loud(const Event& event) {
    return (event.kind == EventKind::said && event.actor.is_player() && !event.aside &&
            event.cue.empty()) ||
           (event.kind == EventKind::acted && event.cue == verb::attack) ||
           event.kind == EventKind::stirred;
}

}  // namespace

Telling for_minds(const State& state, Ref room, Event event) {
    Telling telling{.event = std::move(event)};
    if (room == none) {
        for (const auto& [body, mind] : state.world().society.minds) {
            add_listener(state, body, telling);
        }
        return telling;
    }
    telling.room = telling.event.target = state[room].id;
    for (const Ref ref : state.maybe_characters_at(room)) {
        add_listener(state, ref, telling);
    }
    return telling;
}

void add_what_is_overheard(const State& state, std::vector<Telling>& tellings) {
    for (std::size_t index = 0, count = tellings.size(); index < count; ++index) {
        const Event& loud = tellings[index].event;
        const Ref room = is_loud(loud) ? state.find(tellings[index].room) : none;
        if (room == none) {
            continue;
        }
        // Through a wall, a voice is known but a fighter is not.
        Telling heard{.event = {.kind = EventKind::overheard,
                                .actor = loud.kind == EventKind::said ? loud.actor : EntityId{},
                                .target = state[room].id,
                                .words = loud.kind == EventKind::said ? loud.words : "",
                                .cue = loud.cue,
                                .amount = loud.amount}};
        std::set<Ref> reached{room, none};
        for (const Exit& exit : state[room].exits) {
            if (const Ref next = destination(state, room, exit); reached.insert(next).second) {
                for (const Ref ref : state.maybe_characters_at(next)) {
                    add_listener(state, ref, heard);
                }
            }
        }
        if (!heard.personal.empty()) {
            tellings.push_back(std::move(heard));
        }
    }
}

}  // namespace stanze::world
