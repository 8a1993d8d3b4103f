#include "world/rules/audiences.hpp"

#include "world/model/lists.hpp"

namespace stanze::world {

bool is_in_audience(const State& state, Ref player, Ref audience) {
    return audience == none || audience == player || state.is_at(player, audience);
}

std::vector<Ref> players_in_audience(const State& state, Ref audience) {
    return filtered(state.present_players(),
                    [&](Ref player) { return is_in_audience(state, player, audience); });
}

std::optional<Ref> find_audience(const State& state, Aspect aspect, Symbol id, Ref actor) {
    const auto is_it = [&](Ref audience) {
        return state.is_in({aspect, audience, index_of(id)}, exactly(marked(actor)));
    };
    for (const Ref likely : {none, actor, state.peek_ref(Aspect::place, actor)}) {
        if (is_it(likely)) {
            return likely;
        }
    }
    for (std::size_t room = 0; room < state.world().room_count; ++room) {
        if (is_it(ref_at(room))) {
            return ref_at(room);
        }
    }
    return std::nullopt;
}

}  // namespace stanze::world
