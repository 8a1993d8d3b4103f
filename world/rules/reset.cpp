#include "world/rules/reset.hpp"

#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/progress.hpp"
#include "world/rules/timers.hpp"
#include "world/rules/triggers.hpp"

namespace stanze::world {
namespace {

bool outlasts_reset(Aspect aspect) {
    return is_one_of<Aspect::now, Aspect::dice, Aspect::away_since, Aspect::seen>(aspect);
}

bool is_progress(Aspect aspect) {
    using enum Aspect;
    return is_one_of<flag, number, text, spent, switched, goal>(aspect);
}

// No file has a place for it, and its own world would never get it back.
void keep_on_stage(Turn& turn, Ref keepsake) {
    if (!turn.state().is_player(turn.state().place_of(keepsake))) {
        turn.set({Aspect::place, keepsake}, index_of(turn.world().start));
    }
}

void restore(Turn& turn, const std::vector<Cell>& cells) {
    const State& state = turn.state();
    for (const Cell& cell : cells) {
        if (cell.aspect == Aspect::place && state.is_player(cell.subject)) {
            turn.set(cell, index_of(turn.world().start));
        } else if (cell.aspect == Aspect::place && state.is_from_another_world(cell.subject)) {
            keep_on_stage(turn, cell.subject);
        } else if (!outlasts_reset(cell.aspect)) {
            turn.set(cell, state.initial(cell));
        }
    }
}

void send_back_to_start(Turn& turn, Ref player) {
    turn.move(player, turn.world().start);
    turn.act_as(player, [&] { turn.note(happening::Report::room); });
}

void begin_again(Turn& turn) {
    const std::set<Ref>& players = turn.state().present_players();
    for (const Ref player : players) {
        send_back_to_start(turn, player);
    }
    if (!players.empty()) {
        turn.act_as(*players.begin(), [&] { start_if_new(turn); });
    }
}

bool has_company(const State& state, Ref player, const std::vector<Cell>& cells) {
    const auto is_another = [&](Ref other) { return other != player && state.is_player(other); };
    return std::ranges::any_of(state.present_players(), is_another) ||
           std::ranges::any_of(cells, [&](const Cell& cell) {
               return is_progress(cell.aspect) && is_another(cell.subject);
           });
}

// Doors and ways stay as they are, since the others may have spent the rules that opened them.
void reset_beside_others(Turn& turn, Ref player, std::vector<Cell> cells) {
    const State& state = turn.state();
    const auto is_defeated = [&](Ref ref) {
        return ref != none && state[ref].kind == Kind::character && state[ref].in != none &&
               state.place_of(ref) == none;
    };
    std::vector<Ref> things;
    for (const Cell& cell : cells) {
        const Ref thing = cell.subject;
        if (cell.aspect != Aspect::place || state[thing].kind != Kind::thing ||
            state.is_from_another_world(thing)) {
            continue;
        }
        const Ref carrier = state.carrier_of(thing);
        if (state.is_player(carrier) ? carrier == player
                                     : carrier != none || is_defeated(state[thing].in)) {
            things.push_back(thing);
        }
    }
    std::erase_if(cells, [&](const Cell& cell) {
        return cell.subject != player && !is_defeated(cell.subject);
    });
    return_amounts(turn, player);
    restore(turn, cells);
    for (const Ref thing : things) {
        turn.move(thing, none);
    }
    send_back_to_start(turn, player);
    tend_timers(turn);
    fire(turn, occasion::start);
}

}  // namespace

void reset_world(Turn& turn) {
    const State& state = turn.state();
    turn.has_reset = true;
    if (state.oracle() != nullptr) {
        return;  // The proof gives up here.
    }
    const Ref player =
        turn.world().has_personal_puzzles && state.is_player(turn.actor()) ? turn.actor() : none;
    std::vector<Cell> cells = state.changed_cells();
    turn.note(happening::Reset{});
    if (player != none && has_company(state, player, cells)) {
        reset_beside_others(turn, player, std::move(cells));
        return;
    }
    // One who plays alone gets the world as it was proved.
    std::erase_if(cells, [&](const Cell& cell) {
        return player != none && state.is_player(cell.subject) && cell.subject != player;
    });
    for (const Cell& cell : cells) {
        if (player != none && cell.aspect == Aspect::place &&
            !state.is_from_another_world(cell.subject) &&
            state.carrier_of(cell.subject) != player) {
            note_loss(turn, cell.subject);
        }
    }
    restore(turn, cells);
    begin_again(turn);
}

}  // namespace stanze::world
