#include "world/state/wares.hpp"

#include <algorithm>

#include "world/state/amounts.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

bool sells(const State& state, Ref keeper, Ref thing) {
    return price_among(state[keeper].shop->sells, thing).has_value();
}

Ref first_keeper(const State& state, const auto& is_wanted) {
    const auto found = std::ranges::find_if(state.shopkeepers(), is_wanted);
    return found == state.shopkeepers().end() ? none : *found;
}

Ref first_room_of(const World& world, Ref what) {
    while (what != none && !world.is_room(what)) {
        what = world[what].in;
    }
    return what;
}

// A thing that starts in another room is there to be found, though a shop would sell it too.
bool is_on_display(const State& state, Ref keeper, Ref thing) {
    const World& world = state.world();
    const Ref room = first_room_of(world, keeper);
    return room != none && first_room_of(world, thing) == room &&
           !state.is(Aspect::bought, thing) && state.is_at(thing, world[thing].in) &&
           state.is_within(thing, room) && state.is_within(keeper, room);
}

}  // namespace

bool never_runs_out(const State& state, Ref keeper, Ref thing) {
    return state[thing].counted && sells(state, keeper, thing) &&
           std::ranges::none_of(state[thing].counted->piles, [&](const auto& pile) {
               Ref holder = pile.first;
               while (holder != none && holder != keeper) {
                   holder = state.world()[holder].in;
               }
               return holder == keeper && pile.second > 0;
           });
}

bool is_in_stock(const State& state, Ref keeper, Ref thing) {
    if (!sells(state, keeper, thing)) {
        return false;
    }
    if (state[thing].counted) {
        return never_runs_out(state, keeper, thing) ||
               is_amount_in(state, holders_within(state, keeper, thing), thing,
                            {1, any_number.most});
    }
    return !state.is(Aspect::hidden, thing) &&
           (state.is_within(thing, keeper) ? !state.is(Aspect::lent, thing)
                                           : is_on_display(state, keeper, thing));
}

Ref seller_of(const State& state, Ref thing) {
    return first_keeper(state, [&](Ref keeper) { return is_in_stock(state, keeper, thing); });
}

Ref seller_within(const State& state, Ref holder, Ref thing) {
    return first_keeper(state, [&](Ref keeper) {
        return sells(state, keeper, thing) && (holder == keeper || state.is_within(holder, keeper));
    });
}

Ref seller_in_sight(const State& state, Ref viewer, Ref thing) {
    return first_keeper(state, [&](Ref keeper) {
        return sells(state, keeper, thing) && is_keeper_in_sight(state, viewer, keeper) &&
               (state[thing].counted || is_in_stock(state, keeper, thing));
    });
}

bool is_keeper_in_sight(const State& state, Ref viewer, Ref keeper) {
    return keeper != viewer && is_in_sight(state, viewer, keeper);
}

}  // namespace stanze::world
