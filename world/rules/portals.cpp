#include "world/rules/portals.hpp"

#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/state/keepsakes.hpp"

namespace stanze::world {
namespace {

// This is no move, which in some worlds would put it back for the other players.
void take_off_stage(Turn& turn, Ref thing, std::vector<Fact>& facts) {
    turn.set({Aspect::place, thing}, index_of(none));
    for (const Aspect aspect : {Aspect::worn, Aspect::lent, Aspect::spot}) {
        turn.set({aspect, thing}, 0);
    }
    if (const Keepsake keepsake = keepsake_of(turn.state(), thing); !keepsake.home.empty()) {
        facts.push_back(fact_of(keepsake));
        facts.back().value.reset();
    }
}

}  // namespace

Ref room_with_portal(const World& world, const std::string& portal) {
    for (std::size_t index = 0; index < world.room_count; ++index) {
        if (std::ranges::count(world.entities[index].exits, portal, &Exit::portal) > 0) {
            return ref_at(index);
        }
    }
    return none;
}

std::vector<Keepsake> keepsakes_of(const State& state, Ref player) {
    std::vector<Keepsake> keepsakes;
    for (const Ref thing : state.maybe_at(player)) {
        keepsakes.push_back(keepsake_of(state, thing));
    }
    return keepsakes;
}

void take_abroad(Turn& turn, std::vector<Fact>& facts) {
    const State& state = turn.state();
    const auto carried = state.maybe_at(turn.actor());
    for (const Ref thing : std::vector(carried.begin(), carried.end())) {
        take_off_stage(turn, thing, facts);
    }
    turn.note(happening::SetOff{});
}

void bring_along(Turn& turn, State& state, std::span<const Keepsake> keepsakes,
                 std::vector<Fact>& facts) {
    for (const Keepsake& keepsake : keepsakes) {
        const Ref thing =
            keepsake.home.empty() ? state.world().find(keepsake.id) : add_keepsake(state, keepsake);
        // A reset or a rule may have brought it back meanwhile, and an edit taken it away.
        if (thing == none || state[thing].kind != Kind::thing || state.place_of(thing) != none) {
            continue;
        }
        if (!keepsake.home.empty()) {
            facts.push_back(fact_of(keepsake));
        }
        turn.move(thing, turn.actor());
    }
}

void withdraw_keepsakes(Turn& turn, std::span<const Keepsake> keepsakes, std::vector<Fact>& facts) {
    for (const Keepsake& keepsake : keepsakes) {
        const Ref thing = find_keepsake(turn.state(), keepsake);
        if (thing != none && turn.state().place_of(thing) != none) {
            turn.note(happening::Withdrawn{thing});
            note_loss(turn, thing);
            take_off_stage(turn, thing, facts);
        }
    }
}

}  // namespace stanze::world
