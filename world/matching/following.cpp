#include "world/matching/following.hpp"

#include <ranges>

#include "world/matching/departures.hpp"
#include "world/matching/details.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {

std::optional<Action> step_after(const State& state, Ref actor, const ParserMemory& memory,
                                 WordSpan name) {
    const Ref room = state.place_of(actor);
    if (memory.departures == nullptr || !state.world().rules.matching("follow").empty()) {
        return std::nullopt;
    }
    const bool is_pronoun = name.size() == 1 && is_stop_word(name[0], state.language());
    const Value earliest = state.peek({Aspect::now}) - Departures::seconds_remembered;
    for (const auto& [who, from, to, time] :
         memory.departures->oldest_first() | std::views::reverse) {
        if (from != room || who == actor || time < earliest || state.is_at(who, room) ||
            (!name.empty() && !is_pronoun && fit_of(state[who], name) == Fit::no &&
             (state.is_player(who) || fit_of(state.world()[who], name) == Fit::no))) {
            continue;
        }
        for (const Exit& exit : state[room].exits) {
            if (to != none && destination(state, room, exit) == to) {
                return Action{.verb = verb::go, .direction = exit.direction};
            }
        }
        break;
    }
    return std::nullopt;
}

}  // namespace stanze::world
