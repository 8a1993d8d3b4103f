#include "world/state/amounts.hpp"

namespace stanze::world {

Ref pile_of(const State& state, Ref holder, Ref thing) {
    for (const Ref pile : state.piles_at(holder)) {
        if (state.kind_of(pile) == thing) {
            return pile;
        }
    }
    return none;
}

Ref owner_of(const State& state, Ref holder) {
    if (state[holder].kind == Kind::thing) {
        return state.carrier_of(holder);
    }
    return state[holder].kind == Kind::character ? holder : none;
}

bool can_hold_some(const State& state, Ref holder, Ref thing) {
    const Entity& entity = state[holder];
    return entity.kind != Kind::thing || entity.takes_things() || entity.shop ||
           state[thing].counted->supplied.contains(holder);
}

std::vector<Ref> holders_within(const State& state, Ref holder, Ref thing) {
    std::vector<Ref> holders{holder};
    for (const Ref inner : state.maybe_within(holder)) {
        if (state[inner].kind == Kind::thing && inner != holder &&
            can_hold_some(state, inner, thing) &&
            state.is(Aspect::amount, inner, index_of(thing)) && state.is_within(inner, holder) &&
            (!state.world().is_room(holder) || state.carrier_of(inner) == none)) {
            holders.push_back(inner);
        }
    }
    return holders;
}

std::vector<Ref> holders_at_hand(const State& state, Ref owner, Ref thing) {
    std::vector<Ref> holders = holders_within(state, owner, thing);
    std::erase_if(holders, [&](Ref holder) {
        for (; holder != owner && holder != none; holder = state.holder_or(owner, holder)) {
            if (state.is(Aspect::hidden, holder) || state.is(Aspect::locked, holder)) {
                return true;
            }
        }
        return false;
    });
    return holders;
}

Value amount_among(const State& state, std::span<const Ref> holders, Ref thing) {
    Value sum = 0;
    for (const Ref holder : holders) {
        sum += state.get(amount_cell(holder, thing));
    }
    return sum;
}

bool is_amount_in(const State& state, std::span<const Ref> holders, Ref thing, Range range) {
    if (holders.empty()) {
        return range.holds(0);
    }
    const Value others = amount_among(state, holders.subspan(1), thing);
    return state.is_in(amount_cell(holders.front(), thing),
                       {range.least - others,
                        range.most < any_number.most ? range.most - others : any_number.most});
}

Value amount_within(const State& state, Ref holder, Ref thing) {
    return amount_among(state, holders_within(state, holder, thing), thing);
}

Value weight_of_amounts_within(const State& state, Ref holder) {
    Value weight = 0;
    for (const Ref thing : state.world().counted_things) {
        if (state[thing].weight > 0) {
            weight += state[thing].weight * amount_within(state, holder, thing);
        }
    }
    return weight;
}

}  // namespace stanze::world
