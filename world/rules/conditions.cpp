#include "world/rules/conditions.hpp"

#include <algorithm>

namespace stanze::world {
namespace {

struct Judge {
    const State& state;
    Ref actor;

    bool operator()(const condition::Flag& is) const {
        return state.get({Aspect::flag, none, index_of(is.flag)}) != 0;
    }

    bool operator()(const condition::Has& is) const { return state.is_within(is.thing, actor); }

    bool operator()(const condition::Occupied& is) const {
        return std::ranges::any_of(state.contents(is.room),
                                   [this](Ref ref) { return state.is_player(ref); });
    }

    bool operator()(const condition::Not& is) const { return !holds(state, actor, is.negated); }
};

}  // namespace

bool holds(const State& state, Ref actor, const Conditions& conditions) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return std::visit(Judge{state, actor}, condition.form);
    });
}

}  // namespace stanze::world
