#include "world/state/amounts.hpp"

namespace stanze::world {

Value amount_within(const State& state, Ref holder, Ref thing) {
    Value sum = state.get({Aspect::amount, holder, index_of(thing)});
    for (const Ref inner : state.maybe_within(holder)) {
        if (state[inner].kind == Kind::thing && state[inner].takes_things() &&
            state.is_within(inner, holder)) {
            sum += state.get({Aspect::amount, inner, index_of(thing)});
        }
    }
    return sum;
}

}  // namespace stanze::world
