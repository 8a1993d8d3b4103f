#include "world/rules/progress.hpp"

#include <algorithm>

#include "world/rules/clock.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/timers.hpp"
#include "world/rules/triggers.hpp"

namespace stanze::world {
namespace {

Cell cell_of(const World& world, Ref player, Symbol goal) {
    return world.puzzle_slot(Aspect::goal, goal).of(player);
}

Range short_of(Progress progress) {
    return {0, static_cast<Value>(progress) - 1};
}

// A goal's parts come before the goal itself.
Symbol first_with_hints(const State& state, Ref player, const std::vector<Symbol>& goals) {
    for (const Symbol id : goals) {
        if (is_in_journal(state, player, id) && !is_complete(state, player, id)) {
            const Goal& goal = state.world().goals.at(id);
            const Symbol part = first_with_hints(state, player, goal.parts);
            if (part != Symbol::empty || !goal.hints.empty()) {
                return part != Symbol::empty ? part : id;
            }
        }
    }
    return Symbol::empty;
}

}  // namespace

void start_if_new(Turn& turn) {
    tend_timers(turn);
    if (!turn.state().is(Aspect::started, none)) {
        schedule(turn, {Aspect::started}, 1);
        fire(turn, occasion::start);
    }
}

void end_game(Turn& turn, const std::string& text, bool won) {
    const World& world = turn.world();
    const Cell ending{Aspect::ending, world.has_personal_puzzles ? turn.actor() : none};
    if (turn.ending != Turn::Ending::open || turn.state().peek(ending) != 0) {
        return;
    }
    turn.ending = won ? Turn::Ending::won : Turn::Ending::lost;
    turn.note(happening::Ended{text, won});
    if (turn.state().oracle() == nullptr) {
        turn.set({Aspect::ended, ending.subject}, 1);
        halt_timers_of(turn, ending.subject);
    }
    if (!won || world.resets_on_win) {
        schedule(turn, ending, world.reset_after);
        if (turn.state().oracle() == nullptr) {
            stop_cutscenes_of(turn, ending.subject);
        }
    }
}

bool has_ended(const State& state) {
    const auto has_finished = [&](Ref player) {
        return state.is(Aspect::ended, player) || state.is(Aspect::ending, player);
    };
    if (has_finished(none) || !state.world().has_personal_puzzles) {
        return has_finished(none);
    }
    std::vector<Ref> players = state.absent_players();
    players.insert(players.end(), state.present_players().begin(), state.present_players().end());
    return !players.empty() && std::ranges::all_of(players, has_finished);
}

void award(Turn& turn, Value points) {
    if (turn.actor() != none && points != 0) {
        turn.add({Aspect::points, turn.actor()}, points, any_number);
        turn.note(happening::Scored{points});
    }
}

void advance_goal(Turn& turn, Symbol goal, Progress to) {
    const World& world = turn.world();
    const Cell cell = cell_of(world, turn.actor(), goal);
    if (!turn.state().is_in(cell, short_of(to))) {
        return;
    }
    const Goal& details = world.goals.at(goal);
    turn.set(cell, index_of(to));
    turn.note(happening::GoalAdvanced{&details, to});
    if (to != Progress::complete) {
        return;
    }
    turn.descend([&] { run_script(turn, details.reward); });
    if (details.parent != Symbol::empty &&
        std::ranges::all_of(world.goals.at(details.parent).parts, [&](Symbol part) {
            return is_complete(turn.state(), turn.actor(), part);
        })) {
        advance_goal(turn, details.parent, to);
    }
}

bool is_in_journal(const State& state, Ref player, Symbol goal) {
    return !state.world().goals.at(goal).hidden ||
           state.get(cell_of(state.world(), player, goal)) != 0;
}

bool is_complete(const State& state, Ref player, Symbol goal) {
    return state.is_in(cell_of(state.world(), player, goal), exactly(Progress::complete));
}

Symbol goal_to_hint_at(const State& state, Ref player) {
    return first_with_hints(state, player, state.world().quests);
}

void give_hint(Turn& turn) {
    const Symbol id = goal_to_hint_at(turn.state(), turn.actor());
    if (id == Symbol::empty) {
        turn.note(happening::Hinted{nullptr, 0});
        return;
    }
    const Goal& goal = turn.world().goals.at(id);
    const Cell given{Aspect::hints, turn.actor(), index_of(id)};
    turn.add(given, 1, {1, std::ssize(goal.hints)});
    turn.note(happening::Hinted{&goal, static_cast<std::size_t>(turn.state().get(given) - 1)});
}

}  // namespace stanze::world
