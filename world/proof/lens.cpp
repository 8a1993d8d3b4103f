#include "world/proof/lens.hpp"

#include <algorithm>

#include "schema/limits.hpp"
#include "world/proof/scenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/state/timers.hpp"
#include "world/verbs/perform.hpp"

namespace stanze::world::proof {
namespace {

constexpr Value plenty_of_time = limits::timer_seconds / 2;

bool is_of_a_timer(const Cell& cell) {
    return cell.aspect == Aspect::timer || cell.aspect == Aspect::time_used;
}

}  // namespace

Lens::Lens(const Scenario& scenario, Recorder& recorder)
    : scenario_(scenario), recorder_(recorder), state_(scenario.start) {
    state_.set({Aspect::now}, frozen_time);
    set_gone(0);
    state_.consult(this);
}

bool Lens::run(Turn& turn, const Move& move) {
    move_ = &move;
    times_.clear();
    if ((scenario_.counts_seconds() && !recorder_.is_in(phase_cell, exactly(move.phase))) ||
        (scenario_.starts_by_luck &&
         recorder_.is_in({Aspect::started}, exactly(0)) != (move.kind == Move::Kind::start)) ||
        !takes_attendance(move)) {
        return false;
    }
    if (move.kind == Move::Kind::command &&
        find_option(scenario_.world, move.action.choice) == nullptr &&
        is_held_by_scene(state_, move.actor)) {
        return false;
    }
    if (move.from != none) {
        if (!state_.is_at(move.actor, scenario_.districts.centre_of(move.from))) {
            return false;
        }
        recorder_.write({Aspect::place, move.actor}, index_of(move.from));
    }
    if (move.event) {
        move.event(turn);
        return true;
    }
    return perform(turn, move.action).has_value();
}

// Who is present is no cell, so the state itself is changed to suit the run.
bool Lens::takes_attendance(const Move& move) {
    const std::vector<Ref>& leavers = scenario_.leavers;
    std::size_t gone = 0;
    while (gone < leavers.size() && !recorder_.is_in(gone_cell(leavers[gone]), exactly(0))) {
        ++gone;
    }
    const bool leaves = move.kind == Move::Kind::leave;
    if (leaves && (gone == leavers.size() || leavers[gone] != move.actor)) {
        return false;
    }
    gone += leaves ? 1 : 0;
    if (gone != gone_) {
        set_gone(gone);
    }
    return leaves || move.actor == none || state_.is_played(move.actor);
}

void Lens::set_gone(std::size_t count) {
    gone_ = count;
    for (std::size_t index = 0; index < scenario_.leavers.size(); ++index) {
        state_.set_played(scenario_.leavers[index], index >= count);
    }
    everything_.clear();
    std::ranges::copy_if(scenario_.scope, std::back_inserter(everything_), [&](Ref ref) {
        return !scenario_.world.is_room(ref) && (!state_.is_player(ref) || state_.is_played(ref));
    });
}

Value Lens::read(const Cell& cell) {
    if (is_pooled(cell)) {
        return bears_lump(cell) ? recorder_.read(purse_cell(kind_in(cell))) : 0;
    }
    if (is_unknown(cell) || scenario_.is_least_health(cell)) {
        recorder_.give_up();
    }
    const Value value = recorder_.read(cell);
    if (!is_of_a_timer(cell) || scenario_.counts_seconds(cell)) {
        return value;
    }
    if (cell.aspect == Aspect::timer) {
        return value == 0 ? 0 : frozen_time + time_left_on(cell);
    }
    const Symbol timer{cell.item};
    const bool is_plain =
        value == all_the_time || (value == 0 && scenario_.telling_times.contains(timer));
    return is_plain ? value : scenario_.world.timers.at(timer).seconds - time_left_on(cell);
}

Value Lens::time_left_on(const Cell& cell) {
    const auto times = scenario_.telling_times.find(Symbol{cell.item});
    if (times == scenario_.telling_times.end()) {
        return plenty_of_time;
    }
    const auto [time, is_new] = times_.try_emplace(beside_timer(Aspect::timer, cell));
    if (is_new) {
        time->second = times->second[recorder_.choose(times->second.size(), Trust::guessed)];
    }
    return time->second;
}

bool Lens::is_in(const Cell& cell, Range range) {
    if (is_unknown(cell)) {
        return range.least != any_number.most && recorder_.choose(2, Trust::guessed) == 0;
    }
    // The only question is whether a blow is fatal.
    if (scenario_.is_least_health(cell)) {
        if (recorder_.is_in(cell, range)) {
            recorder_.give_up();
        }
        return false;
    }
    if (!is_pooled(cell)) {
        return recorder_.is_in(cell, range);
    }
    if (!bears_lump(cell)) {
        return range.holds(0);
    }
    // A player who has too many might have put some aside.
    const Cell purse = purse_cell(kind_in(cell));
    return recorder_.is_in(purse, range) ||
           (range.most > 0 && range.most < any_number.most &&
            recorder_.is_in(purse, {range.most, any_number.most}) &&
            recorder_.strays(Trust::guessed));
}

void Lens::write(const Cell& cell, Value value) {
    if (is_pooled(cell)) {
        add_to_purse(cell, value - read(cell));
        return;
    }
    if (!is_unknown(cell)) {
        recorder_.write(cell, scenario_.rounded(cell, value));
    }
    // A key is given back only if somebody has put it down, which play knows by its spot.
    if (cell.aspect == Aspect::place && scenario_.detail.follows_reach &&
        state_[cell.subject].kind == Kind::thing) {
        const bool is_put_down =
            move_->action.verb == verb::drop || move_->kind == Move::Kind::aftermath;
        recorder_.write({Aspect::spot, cell.subject}, is_put_down ? 1 : 0);
    }
}

void Lens::add(const Cell& cell, Value amount, Range range) {
    if (is_pooled(cell)) {
        add_to_purse(cell, amount);
    } else if (!is_unknown(cell) && (amount < 0 || !scenario_.is_least_health(cell))) {
        recorder_.add(cell, amount, range);
    }
}

void Lens::add_to_purse(const Cell& cell, Value amount) {
    const Ref kind = kind_in(cell);
    const Cell purse = purse_cell(kind);
    if (amount == 0 || !recorder_.matters(purse) || (amount < 0 && !bears_lump(cell))) {
        return;
    }
    const Value most = scenario_.purses.at(kind).most;
    const Value before = recorder_.read(purse);
    if (amount < 0 && before == most && recorder_.strays(Trust::generous)) {
        return;  // There may have been any number more.
    }
    // In play there are now two lumps. Players must be able to fetch the one from either place.
    if (!bears_lump(cell) && (before == 0 || recorder_.choose(2, Trust::lenient) == 0)) {
        recorder_.write(bearer_cell(kind), index_of(cell.subject));
    }
    recorder_.write(purse, std::clamp<Value>(before + amount, 0, most));
}

bool Lens::is_pooled(const Cell& cell) const {
    return cell.aspect == Aspect::amount && state_.is_player(cell.subject) &&
           scenario_.purses.at(kind_in(cell)).is_pooled;
}

bool Lens::bears_lump(const Cell& cell) {
    return recorder_.is_in(bearer_cell(kind_in(cell)), exactly(cell.subject));
}

bool Lens::is_unknown(const Cell& cell) const {
    return !scenario_.detail.unknown.empty() && scenario_.detail.unknown.contains(cell);
}

}  // namespace stanze::world::proof
