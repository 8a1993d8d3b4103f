#include "world/rules/conditions.hpp"

#include <algorithm>

#include "world/rules/activities.hpp"
#include "world/state/amounts.hpp"
#include "world/state/timers.hpp"

namespace stanze::world {
namespace {

// It has one overload for each kind of condition, so a kind that it cannot judge does not compile.
struct Evaluator {
    const State& state;
    Ref actor;
    Turn* turn;

    bool operator()(const Condition& condition) const { return std::visit(*this, condition.form); }
    bool operator()(const condition::All& is) const { return std::ranges::all_of(is.parts, *this); }
    bool operator()(const condition::Any& is) const { return std::ranges::any_of(is.parts, *this); }
    bool operator()(const condition::Not& is) const {
        return !std::ranges::all_of(is.parts, *this);
    }
    bool operator()(const condition::Skill& is) const { return has_skill(actor, is.skill); }

    bool operator()(const condition::Compare& is) const {
        return has_owner(is.slot) && state.is_in(is.slot.of(actor), is.range);
    }

    bool operator()(const condition::Relation& is) const {
        return has_owner(is.slot) && (!is.quantity.variable || has_owner(*is.quantity.variable)) &&
               is.difference.holds(value_of(state, actor, {is.slot}) -
                                   value_of(state, actor, is.quantity));
    }

    bool operator()(const condition::TimeLeft& is) const {
        return has_owner(is.timer) && is.range.holds(time_left(state, is.timer.of(actor)));
    }

    bool operator()(const condition::Amount& is) const {
        const Ref holder = is.holder != none ? is.holder : actor;
        return holder != none &&
               is_amount_in(state, holders_within(state, holder, is.thing), is.thing, is.range);
    }

    bool operator()(const condition::Has& is) const {
        return actor != none && state.is_within(is.thing, actor);
    }

    bool operator()(const condition::Occupied& is) const {
        Value count = 0;
        return std::ranges::any_of(state.maybe_characters_at(is.room), [&](Ref ref) {
            return state.is_player(ref) && state.is_at(ref, is.room) &&
                   (is.skill == Symbol::empty || has_skill(ref, is.skill)) && ++count >= is.players;
        });
    }

    bool operator()(const condition::Chance& is) const {
        return turn == nullptr || turn->succeeds_by_chance(value_of(state, actor, is.percent));
    }

    bool operator()(const condition::Doing& is) const {
        return count_busy(state, is.activity, is.who, is.at_least) >= is.at_least;
    }

    // What is a player's own cannot be asked about when no player acts.
    bool has_owner(const Slot& slot) const {
        return actor != none || slot.actor == Slot::Actor::unused ||
               state.world().has_personal_puzzles;
    }

    bool has_skill(Ref player, Symbol skill) const {
        const Role* role = role_of(state, player);
        return role != nullptr && std::ranges::count(role->skills, skill) > 0;
    }
};

}  // namespace

bool holds(Turn& turn, const Conditions& conditions) {
    return std::ranges::all_of(conditions, Evaluator{turn.state(), turn.actor(), &turn});
}

bool may_hold(const State& state, Ref actor, const Conditions& conditions) {
    return std::ranges::all_of(conditions, Evaluator{state, actor, nullptr});
}

Value value_of(const State& state, Ref actor, const Quantity& quantity) {
    Value factor = 1;
    if (quantity.variable) {
        // The proof follows a count only as far as it is asked about, so ask about all of it.
        const Cell cell = quantity.variable->of(actor);
        factor = state.is_in(cell, exactly(any_number.most)) ? any_number.most : state.get(cell);
    } else if (quantity.activity != Symbol::empty) {
        factor = count_busy(state, quantity.activity, none, any_number.most);
    }
    return factor * quantity.times;
}

const Role* role_of(const State& state, Ref player) {
    const auto& roles = state.world().roles;
    const auto role =
        std::ranges::find(roles, static_cast<Symbol>(state.get({Aspect::role, player})), &Role::id);
    return role == roles.end() ? nullptr : &*role;
}

}  // namespace stanze::world
