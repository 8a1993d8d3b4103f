#include "world/matching/sightings.hpp"

#include <algorithm>
#include <set>

#include "world/matching/loose_names.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {

void note_company(const State& state, Ref player, ParserMemory& memory) {
    const Ref room = state.place_of(player);
    if (room == none) {
        return;
    }
    // Players come last, so a crowd costs nothing.
    for (const Ref other : state.maybe_characters_at(room)) {
        if (index_of(other) >= state.world().entities.size()) {
            break;
        }
        if (state[other].kind == Kind::character) {
            memory.met[other] = room;
        }
    }
}

Ref where_last_met(const State& state, const ParserMemory& memory, WordSpan name) {
    Fit best = Fit::no;
    std::set<Ref> rooms;
    for (const auto& [who, room] : memory.met) {
        const Fit exact = fit_of(state[who], name);
        const Fit fit = exact != Fit::no ? exact : loose_fit_of(state, who, name, room);
        if (!is_as_good(best, fit)) {
            best = fit;
            rooms.clear();
        }
        if (fit == best && fit != Fit::no) {
            rooms.insert(room);
        }
    }
    return rooms.size() == 1 ? *rooms.begin() : none;
}

Ref where_seen_lying(const State& state, Ref player, WordSpan name) {
    constexpr std::size_t most_tried = 20;
    std::set<Ref> rooms;
    std::size_t tried = 0;
    for (const Ref thing : state.maybe_called(name)) {
        const Entity& entity = state[thing];
        if (entity.kind != Kind::thing || entity.hidden || entity.in == none ||
            state.place_of(thing) != entity.in || !is_as_good(fit_of(entity, name), Fit::noun)) {
            continue;
        }
        if (++tried > most_tried) {
            return none;
        }
        const Ref room = state.room_of(thing);
        if (room != none && state.is(Aspect::seen, player, index_of(room)) &&
            state[room].dark != Dark::always &&
            std::ranges::count(things_showing(state, room), thing) > 0) {
            rooms.insert(room);
        }
    }
    return rooms.size() == 1 ? *rooms.begin() : none;
}

}  // namespace stanze::world
