#include "world/rules/turn.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "schema/limits.hpp"
#include "world/rules/activities.hpp"
#include "world/state/placement.hpp"

namespace stanze::world {

void Turn::set(const Cell& cell, Value value) {
    constexpr std::size_t usual_changes = 4;
    if (Oracle* oracle = state_.oracle()) {
        oracle->write(cell, value);
    } else if (const Value before = state_.peek(cell); before != value) {
        changes_.reserve(usual_changes);
        changes_.push_back({cell, before});
        state_.set(cell, value);
    }
}

void Turn::add(const Cell& cell, Value amount, Range range) {
    if (Oracle* oracle = state_.oracle()) {
        oracle->add(cell, amount, range);
    } else {
        set(cell, std::clamp(state_.get(cell) + amount, range.least, range.most));
    }
}

void Turn::move(Ref what, Ref to) {
    if (to != none && state_[to].kind == Kind::thing && state_.is_within(to, what)) {
        move(to, state_.place_of(what));  // Or each would be inside the other.
    }
    if (to == none && world().has_personal_puzzles && state_[what].kind == Kind::thing) {
        const Ref home = state_[what].in;
        to = home != none && state_.is_within(home, what) ? none : home;  // The others need it too.
    }
    if (state_.oracle() == nullptr) {
        const Ref carrier = state_.carrier_of(what);
        const bool is_put_down = carrier != none && to != none && state_.place_of(carrier) == to;
        set({Aspect::spot, what}, is_put_down ? packed(place_to_drop(state_, what, carrier)) : 0);
        set({Aspect::set_out, what}, 0);
        if (state_[what].kind == Kind::character) {
            stop_activity(*this, what);
        }
    }
    set({Aspect::place, what}, index_of(to));
    if (state_.is_player(what)) {
        set({Aspect::seen, what, index_of(to)}, 1);
        set({Aspect::conversation, what}, 0);
        if (what == actor_) {
            crossed.clear();
        }
    } else {
        set({Aspect::lent, what}, 0);
        set({Aspect::worn, what}, 0);
    }
}

// This is Knuth's generator, whose state is saved with the game.
bool Turn::succeeds_by_chance(Value percent) {
    constexpr Value certain = 100;
    if (percent <= 0 || percent >= certain) {
        return percent > 0;
    }
    if (Oracle* oracle = state_.oracle()) {
        return oracle->toss();
    }
    const std::uint64_t dice =
        (std::bit_cast<std::uint64_t>(state_.get({Aspect::dice})) * 6364136223846793005U) +
        1442695040888963407U;
    set({Aspect::dice}, std::bit_cast<Value>(dice));
    return static_cast<Value>(dice >> 33U) % certain < percent;
}

void Turn::note(const happening::Any& happening) const {
    if (witness_) {
        witness_(*this, happening);
    }
}

void Turn::act_as(Ref actor, const std::function<void()>& task) {
    const Ref before = std::exchange(actor_, actor);
    task();
    actor_ = before;
}

void Turn::descend(const std::function<void()>& task) {
    if (++depth_ > limits::rule_depth) {
        throw Runaway(Refusal::Reason::rules_too_deep);
    }
    task();
    --depth_;
}

void Turn::count_effect() {
    constexpr std::size_t work_of_an_effect = 8;
    state_.count_work(work_of_an_effect);
    if (++effects_ > limits::effects_in_a_turn) {
        throw Runaway(Refusal::Reason::rules_too_long);
    }
}

void Turn::take_back(std::size_t first_change) {
    for (; changes_.size() > first_change; changes_.pop_back()) {
        state_.set(changes_.back().cell, changes_.back().before);
    }
    ending = Ending::open;
}

void Turn::contain(const std::function<void()>& task) {
    const std::size_t first_change = changes_.size();
    const Ref actor = actor_;
    try {
        task();
    } catch (const Runaway&) {
        take_back(first_change);
        actor_ = actor;
        depth_ = effects_ = 0;
        tempo = {.is_on_the_second = tempo.is_on_the_second};
    }
}

std::vector<Turn::Change> Turn::dry_run(Witness witness, const std::function<void(Turn&)>& task) {
    if (!witness_) {
        return {};
    }
    Turn trial(state_, actor_, std::move(witness));
    trial.contain([&] { task(trial); });
    std::vector<Change> changes = trial.changes();
    trial.take_back();
    return changes;
}

}  // namespace stanze::world
