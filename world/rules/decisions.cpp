#include "world/rules/decisions.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "world/rules/audiences.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/effects.hpp"

namespace stanze::world {
namespace {

using Options = std::vector<const Decision::Option*>;

const Decision& decision_in(const World& world, const Cell& waiting) {
    return world.decisions.at(Symbol{waiting.item});
}

bool has_option_for(const State& state, Ref player, const Decision& decision) {
    return std::ranges::any_of(decision.options, [&](const Decision::Option& option) {
        return may_hold(state, player, option.conditions);
    });
}

Options options_on_offer(const State& state, Ref player, const Decision& decision) {
    Options options;
    for (const Decision::Option& option : decision.options) {
        if (may_hold(state, player, option.conditions)) {
            options.push_back(&option);
        }
    }
    return options;
}

// The proof is asked only about the audiences that it can have. In play, an edit may have left any.
std::optional<Cell> cell_awaiting(const State& state, Ref player, Symbol id) {
    const Listeners who = state.world().decisions.at(id).attendees.who;
    const bool is_in_play = state.oracle() == nullptr;
    const auto waits_for = [&](Ref audience) {
        return state.is(Aspect::deciding, audience, index_of(id));
    };
    if ((is_in_play || who == Listeners::actor) && waits_for(player)) {
        return Cell{Aspect::deciding, player, index_of(id)};
    }
    if ((is_in_play || (who != Listeners::actor && who != Listeners::everyone)) &&
        waits_for(state.place_of(player))) {
        return Cell{Aspect::deciding, state.place_of(player), index_of(id)};
    }
    return waits_for(none) ? std::optional(Cell{Aspect::deciding, none, index_of(id)})
                           : std::nullopt;
}

Cell asked_cell(Ref player, std::size_t number) {
    return {Aspect::asked, player, index_of(number)};
}

Symbol option_asked_as(const State& state, Ref player, std::size_t number) {
    return static_cast<Symbol>(state.peek(asked_cell(player, number)));
}

Symbol decision_with_option(const World& world, Symbol option) {
    for (const auto& [id, decision] : world.decisions) {
        if (std::ranges::count(decision.options, option, &Decision::Option::id) > 0) {
            return id;
        }
    }
    return Symbol::empty;
}

// The player's own come first. Otherwise one that is being asked stays, whatever else comes up.
const Decision* next_decision(const State& state, Ref player, const std::vector<Cell>& newest) {
    const World& world = state.world();
    const Symbol shown = decision_with_option(world, option_asked_as(state, player, 1));
    const Decision* best = nullptr;
    std::tuple<bool, bool, std::ptrdiff_t> best_rank;
    for (const auto& [id, decision] : world.decisions) {
        const auto cell = cell_awaiting(state, player, id);
        if (!cell || !has_option_for(state, player, decision)) {
            continue;
        }
        const auto position = std::ranges::find(newest, *cell);
        const std::tuple rank{cell->subject != player, id != shown,
                              position == newest.end() ? -1 : position - newest.begin()};
        if (best == nullptr || rank < best_rank) {
            best = &decision;
            best_rank = rank;
        }
    }
    return best;
}

bool is_shown(const State& state, Ref player, const Options& options) {
    std::size_t number = 0;
    for (const Decision::Option* option : options) {
        if (option->id != option_asked_as(state, player, ++number)) {
            return false;
        }
    }
    return option_asked_as(state, player, number + 1) == Symbol::empty;
}

void note_shown(Turn& turn, const Options& options) {
    for (std::size_t number = 1;
         number <= options.size() || turn.state().peek(asked_cell(turn.actor(), number)) != 0;
         ++number) {
        turn.set(asked_cell(turn.actor(), number),
                 number <= options.size() ? index_of(options[number - 1]->id) : 0);
    }
}

void ask_again_if_due(Turn& turn, const Cell& answered) {
    const State& state = turn.state();
    std::vector<Ref> actors{answered.subject};
    if (!state.is_player(answered.subject)) {
        actors = {none};
        actors.insert(actors.end(), state.present_players().begin(), state.present_players().end());
    }
    for (const Ref actor : actors) {
        if (const Cell due{Aspect::waiting, actor, answered.item};
            state.is(due.aspect, due.subject, due.item)) {
            turn.set(due, 0);
            settle_due(turn, due);
        }
    }
}

Tried decide(Turn& turn, Symbol option_id) {
    const State& state = turn.state();
    const Symbol id = decision_with_option(turn.world(), option_id);
    const Decision::Option* option = find_option(turn.world(), option_id);
    const auto cell = option != nullptr ? cell_awaiting(state, turn.actor(), id) : std::nullopt;
    if (!cell || !may_hold(state, turn.actor(), option->conditions)) {
        return refuse(Refusal::Reason::no_such_option);
    }
    const Ref actor = decision_in(turn.world(), *cell).is_in_a_cutscene
                          ? actor_after_decision(turn, *cell)
                          : turn.actor();
    turn.set(*cell, 0);
    if (state.oracle() == nullptr) {
        note_shown(turn, {});
    }
    turn.note(happening::Decided{option, cell->subject});
    turn.act_as(actor, [&] { turn.descend([&] { run_script(turn, option->effects); }); });
    ask_again_if_due(turn, *cell);
    return {};
}

}  // namespace

void ask_later(Turn& turn, Ref actor, Symbol id) {
    constexpr Value seconds_between_tries = 10;
    schedule(turn, {Aspect::waiting, actor, index_of(id)}, seconds_between_tries);
}

bool open_decision(Turn& turn, Symbol id, Ref room) {
    const State& state = turn.state();
    const Decision& decision = turn.world().decisions.at(id);
    const Listeners who = decision.attendees.who;
    Ref audience = none;
    if (who == Listeners::actor && state.is_player(turn.actor())) {
        if (!has_option_for(state, turn.actor(), decision)) {
            return false;
        }
        audience = turn.actor();
        ++turn.interruptions;
    } else if (who != Listeners::actor && who != Listeners::everyone) {
        audience = decision.attendees.room != none ? decision.attendees.room : room;
        audience = audience != none ? audience : turn.room();
    }
    if (state.is(Aspect::deciding, audience, index_of(id))) {
        ask_later(turn, turn.actor(), id);
        return true;
    }
    turn.set({Aspect::deciding, audience, index_of(id)},
             marked(decision.is_in_a_cutscene ? turn.actor() : none));
    return true;
}

bool has_to_decide(const State& state, Ref player) {
    return std::ranges::any_of(state.world().decisions, [&](const auto& entry) {
        return (state.oracle() == nullptr || entry.second.attendees.who == Listeners::actor) &&
               state.is(Aspect::deciding, player, index_of(entry.first)) &&
               has_option_for(state, player, entry.second);
    });
}

bool can_decide(const State& state, Ref player, const Cell& waiting) {
    return is_in_audience(state, player, waiting.subject) &&
           has_option_for(state, player, decision_in(state.world(), waiting));
}

bool can_be_decided(const State& state, const Cell& waiting) {
    return std::ranges::any_of(state.present_players(),
                               [&](Ref player) { return can_decide(state, player, waiting); });
}

const Decision* decision_put_to(const State& state, Ref player) {
    return state.world().decisions.empty() ? nullptr : next_decision(state, player, {});
}

std::vector<const Decision::Option*> options_listed_for(const State& state, Ref player) {
    const Decision* decision = decision_put_to(state, player);
    return decision != nullptr ? options_on_offer(state, player, *decision) : Options{};
}

const Decision::Option* find_option(const World& world, Symbol id) {
    const auto decision = world.decisions.find(decision_with_option(world, id));
    return decision == world.decisions.end()
               ? nullptr
               : &*std::ranges::find(decision->second.options, id, &Decision::Option::id);
}

bool renew_decision(Turn& turn, const std::vector<Cell>& newest) {
    const State& state = turn.state();
    const Decision* decision = next_decision(state, turn.actor(), newest);
    const Options options =
        decision != nullptr ? options_on_offer(state, turn.actor(), *decision) : Options{};
    if (!is_shown(state, turn.actor(), options)) {
        note_shown(turn, options);
        if (decision != nullptr) {
            forget_listed_choices(turn);
            turn.set({Aspect::answering, turn.actor()}, 0);
            turn.note(happening::Report::question);
        }
    }
    return decision != nullptr;
}

// A client that resumes gets no opening, so a list that an edit may have changed is asked again.
void note_decision_shown(Turn& turn) {
    const State& state = turn.state();
    const Options options = options_listed_for(state, turn.actor());
    if (!options.empty() && option_asked_as(state, turn.actor(), 1) == Symbol::empty &&
        !has_to_decide(state, turn.actor())) {
        note_shown(turn, options);
        forget_listed_choices(turn);
    }
}

std::optional<Tried> choose_option(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref player = turn.actor();
    if (action.choice != Symbol::empty) {
        return find_option(turn.world(), action.choice) != nullptr
                   ? std::optional(decide(turn, action.choice))
                   : std::nullopt;
    }
    // A number answers the list that was shown last.
    if (state.oracle() != nullptr || decision_put_to(state, player) == nullptr ||
        (choice_listed_as(state, player, 1) != nullptr && !has_to_decide(state, player))) {
        return std::nullopt;
    }
    if (action.text.empty()) {
        turn.note(happening::Report::question);
        return Tried{};
    }
    if (option_asked_as(state, player, 1) == Symbol::empty && !turn.changes().empty()) {
        renew_decision(turn);  // It has come up earlier in the same line.
    }
    std::uint32_t number = 0;
    std::from_chars(action.text.data(), action.text.data() + action.text.size(), number);
    return decide(turn, option_asked_as(state, player, number));
}

}  // namespace stanze::world
