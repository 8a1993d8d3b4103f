#include "world/native/outcomes.hpp"

#include <algorithm>

#include "world/state/facts.hpp"
#include "world/view/glimpses.hpp"

namespace stanze::world {
namespace {

// Notes whose view includes this: the character who is or carries it, and the rooms that it is in.
void touch(Outcome& outcome, const State& state, Ref what) {
    const auto add = [&](Ref ref) {
        auto& ids = state[ref].kind == Kind::room ? outcome.rooms : outcome.characters;
        if (state[ref].kind != Kind::thing && (ids.empty() || ids.back() != state[ref].id)) {
            ids.push_back(state[ref].id);
        }
    };
    for (; what != none; what = state.place_of(what)) {
        add(what);
        std::ranges::for_each(state[what].sides, add);
    }
}

}  // namespace

void note_changes(Outcome& outcome, const Turn& turn) {
    const State& state = turn.state();
    outcome.only = all_that_looks_different(turn);
    for (const auto& [cell, before] : turn.changes()) {
        if (cell.aspect == Aspect::now) {
            continue;
        }
        outcome.facts.push_back(fact_of(state, cell));
        touch(outcome, state, cell.aspect == Aspect::remarked ? none : cell.subject);
        if (cell.aspect == Aspect::place) {
            touch(outcome, state, static_cast<Ref>(before));
        } else if (cell.aspect == Aspect::hour || cell.aspect == Aspect::song) {
            for (const Ref player : state.present_players()) {
                touch(outcome, state, state.place_of(player));
            }
        }
    }
    if (std::ranges::any_of(turn.changes(), [](const Turn::Change& change) {
            return change.cell.aspect != Aspect::now && !is_of_walking(change.cell.aspect) &&
                   !is_of_minds(change.cell.aspect);
        })) {
        for (const Ref room : state.world().changeable_rooms) {
            touch(outcome, state, room);
            outcome.only.reset();
        }
    }
}

void note_coming_or_going(Outcome& outcome, const State& state, Ref player) {
    touch(outcome, state, player);
    if (outcome.only && moves_alone(state, player)) {
        std::erase(*outcome.only, state[player].id);
        outcome.only->push_back(state[player].id);
    } else {
        outcome.only.reset();
    }
}

void append(Outcome& outcome, Outcome later) {
    std::ranges::move(later.facts, std::back_inserter(outcome.facts));
    std::ranges::move(later.tellings, std::back_inserter(outcome.tellings));
    std::ranges::move(later.rooms, std::back_inserter(outcome.rooms));
    std::ranges::move(later.characters, std::back_inserter(outcome.characters));
}

}  // namespace stanze::world
