#include "world/rules/absence.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/reach.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_losses_told = 20;

Ref absent_carrier_of(const State& state, Ref thing) {
    const Ref carrier = state.carrier_of(thing);
    return state.is_player(carrier) && !state.is_played(carrier) ? carrier : none;
}

// A key that the file or a rule has placed is a puzzle, and stays where it is.
bool was_put_down(const State& state, Ref thing) {
    const Ref place = state.place_of(thing);
    if (place == none || state.carrier_of(thing) != none) {
        return false;
    }
    return state.is(Aspect::spot, thing) ||
           (place != state[thing].in && state[place].takes_things() &&
            state.is(Aspect::open, place));
}

// Maps each key to the absent player who alone can get at it, while its door stops the others.
std::map<Ref, Ref> stranded_keys(const State& state, const std::vector<Ref>& candidates) {
    auto doors = filtered(candidates, [&](Ref door) {
        return state.is(Aspect::locked, door) && was_put_down(state, state[door].key);
    });
    const std::vector<Ref> absent = doors.empty() ? std::vector<Ref>{} : state.absent_players();
    if (absent.empty()) {
        return {};
    }
    ReachableRooms reach = reach_of_players(state);
    std::erase_if(doors, [&](Ref door) {
        return reach.contains(state.room_of(state[door].key)) ||
               std::ranges::none_of(state[door].sides,
                                    [&](Ref side) { return reach.contains(side); });
    });
    for (const Ref player : absent) {
        extend_reach(state, player, state.place_of(player), reach);
    }
    std::map<Ref, Ref> keepers;
    for (const Ref door : doors) {
        if (const auto found = reach.find(state.room_of(state[door].key)); found != reach.end()) {
            keepers.emplace(state[door].key, found->second);
        }
    }
    return keepers;
}

std::map<Ref, Ref> stranded_keys(const State& state) {
    return stranded_keys(state, state.doors_with_keys());
}

std::vector<Ref> take_losses(Turn& turn, Ref player) {
    std::vector<Ref> things;
    for (const std::uint32_t item : turn.state().changed_items(Aspect::missed, player)) {
        turn.set({Aspect::missed, player, item}, 0);
        things.push_back(ref_at(item));
    }
    std::erase(things, none);
    return things;
}

// They go where the player stood if that will do, since that is a move that has been proved.
void give_back(Turn& turn, Ref player, const std::vector<Ref>& things) {
    if (things.empty()) {
        return;
    }
    const State& state = turn.state();
    const Ref to = place_within_reach(state, state.place_of(player));
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!state.is_pile(things[index])) {
            turn.move(things[index], to);
        }
        if (index < most_losses_told) {
            note_missed(turn, player, state.kind_of(things[index]));
        }
    }
    turn.note(happening::Returned{player, things, to});
    // A pile's name says how many it has, so it is emptied only once it has been told of.
    for (const Ref thing : things) {
        if (state.is_pile(thing)) {
            move_pile(turn, thing, to);
        }
    }
}

void leave_belongings(Turn& turn, Ref player) {
    const State& state = turn.state();
    turn.set({Aspect::away_since, player}, 0);
    if (state.place_of(player) == none) {
        turn.move(player, turn.world().start);
    }
    std::vector<Ref> carried(state.maybe_at(player).begin(), state.maybe_at(player).end());
    std::ranges::copy(state.piles_at(player), std::back_inserter(carried));
    give_back(turn, player, carried);
}

}  // namespace

std::vector<Ref> things_kept_by_absent(const State& state) {
    std::vector<Ref> things;
    for (const Ref player : state.absent_players()) {
        if (state.may_hold_anything(player)) {
            std::ranges::copy(things_showing(state, player), std::back_inserter(things));
        }
    }
    for (const auto& [key, keeper] : stranded_keys(state)) {
        things.push_back(key);
    }
    return things;
}

Ref absent_keeper_of(const State& state, Ref thing) {
    if (state.oracle() != nullptr || thing == none || state[thing].kind != Kind::thing) {
        return none;
    }
    if (const Ref carrier = absent_carrier_of(state, thing); carrier != none) {
        return is_showing(state, carrier, thing) ? carrier : none;
    }
    if (std::ranges::none_of(state.doors_with_keys(),
                             [&](Ref door) { return state[door].key == thing; })) {
        return none;
    }
    const std::map<Ref, Ref> keepers = stranded_keys(state);
    return keepers.contains(thing) ? keepers.at(thing) : none;
}

Tried borrow(Turn& turn, Ref keeper, Ref thing) {
    const State& state = turn.state();
    if (state[thing].fixed && !state.is_at(thing, keeper)) {
        return refuse(Refusal::Reason::fixed, {thing});
    }
    if (!can_carry(state, turn.actor(), thing)) {
        return refuse(Refusal::Reason::too_heavy, {thing});
    }
    note_missed(turn, keeper, thing);
    turn.move(thing, turn.actor());
    turn.note(happening::Borrowed{keeper, thing});
    return {};
}

void note_absence(Turn& turn, Value wall_time) {
    turn.set({Aspect::away_since, turn.actor()}, std::max<Value>(wall_time, 1));
}

void note_gifts_to_absent(Turn& turn) {
    const State& state = turn.state();
    std::set<Ref> receivers;
    for (const auto& [cell, before] : turn.changes()) {
        Ref holder = none;
        if (cell.aspect == Aspect::place) {
            holder = state.place_of(cell.subject);
        } else if (cell.aspect == Aspect::amount && state.peek(cell) > before) {
            holder = cell.subject;
        }
        if (state.is_player(holder) && !state.is_played(holder) &&
            !state.is(Aspect::away_since, holder)) {
            receivers.insert(holder);
        }
    }
    for (const Ref player : receivers) {
        turn.set({Aspect::away_since, player}, 1);
    }
}

void excuse_absences(Turn& turn, Value seconds) {
    const State& state = turn.state();
    for (const Ref player : std::set(state.players_lately_gone())) {
        if (const Cell since{Aspect::away_since, player}; !state.is_played(player)) {
            turn.set(since, state.get(since) + seconds);
        }
    }
}

// While nobody plays, nobody needs them, and there is no telling where they will be needed.
void release_belongings(Turn& turn, Value wall_time) {
    const State& state = turn.state();
    if (state.present_players().empty()) {
        return;
    }
    for (const Ref player : std::set(state.players_lately_gone())) {
        const Cell since{Aspect::away_since, player};
        if (!state.is_played(player) && wall_time - state.get(since) >= turn.world().away) {
            leave_belongings(turn, player);
        }
    }
}

void release_stranded_keys(Turn& turn) {
    const State& state = turn.state();
    if (state.present_players().empty()) {
        return;
    }
    for (const auto& [key, keeper] : stranded_keys(state)) {
        if (!state.is(Aspect::away_since, keeper)) {
            give_back(turn, keeper, {key});
        }
    }
}

void move_key_if_stranded(Turn& turn, Ref door) {
    for (const auto& [key, keeper] : stranded_keys(turn.state(), {door})) {
        turn.move(key, place_within_reach(turn.state(), turn.state().place_of(keeper)));
    }
}

void release_for_good(Turn& turn, Ref player) {
    leave_belongings(turn, player);
    if (!turn.world().has_personal_puzzles) {
        pass_on_decisions(turn, player);
    }
    for (const auto& [key, keeper] : stranded_keys(turn.state())) {
        if (keeper == player) {
            give_back(turn, keeper, {key});
        }
    }
    take_losses(turn, player);
}

void note_missed(Turn& turn, Ref player, Ref thing) {
    turn.set({Aspect::missed, player, index_of(none)}, 1);
    turn.set({Aspect::missed, player, index_of(thing)}, 1);
}

void note_loss(Turn& turn, Ref thing) {
    if (const Ref carrier = absent_carrier_of(turn.state(), thing); carrier != none) {
        note_missed(turn, carrier, thing);
    }
}

void tell_of_losses(Turn& turn) {
    if (turn.state().is(Aspect::missed, turn.actor(), index_of(none))) {
        turn.note(happening::Missed{take_losses(turn, turn.actor())});
    }
}

}  // namespace stanze::world
