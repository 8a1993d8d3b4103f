#include "world/proof/scenario.hpp"

#include <algorithm>
#include <limits>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/rehearsal.hpp"
#include "world/rules/progress.hpp"
#include "world/state/timers.hpp"

namespace stanze::world::proof {
namespace {

constexpr std::size_t most_values_of_a_count = 128;
constexpr std::size_t most_values_of_an_amount = 2000;

std::vector<Value> multiples_of(Value step, Value most) {
    std::vector<Value> values;
    for (Value value = 0; value <= most; value += step) {
        values.push_back(value);
    }
    return values;
}

Cell clock_beside(const Cell& cell) {
    if (cell.aspect == Aspect::fuel) {
        return {Aspect::burning, cell.subject};
    }
    return cell.aspect == Aspect::time_used ? beside_timer(Aspect::timer, cell) : cell;
}

std::optional<Digit> digit_in(const Domain& domain, Value value) {
    // A count above all that is asked about stands for the highest that is known.
    if (domain.cell.aspect == Aspect::number || domain.cell.aspect == Aspect::points) {
        value = std::min(value, std::ranges::max(domain.values));
    }
    const auto found = std::ranges::find(domain.values, value);
    return found == domain.values.end()
               ? std::nullopt
               : std::optional(static_cast<Digit>(found - domain.values.begin()));
}

// Health decides what players can carry, a condition may ask about it, and a foe is likely to kill.
bool has_use_for_health(const World& world) {
    bool is_asked_about = false;
    for_each_read(world, [&](const Reads& reads) {
        for (const SlotRange& read : reads.cells) {
            is_asked_about = is_asked_about || (read.slot.cell.aspect == Aspect::health &&
                                                read.slot.actor != Slot::Actor::unused);
        }
    });
    return is_asked_about || world.total_weight > world.carry / 2 ||
           std::ranges::any_of(world.entities, [](const Entity& any) { return any.strength > 0; });
}

}  // namespace

Scenario::Scenario(const World& played, Party who, Resolution how)
    : world(played), party(std::move(who)), detail(std::move(how)), start(played) {
    const Rehearsal opening(world, {party.size, 0, detail.pools_purses});
    starts_by_luck = opening.dice() != 0;
    start = starts_by_luck ? before_the_start(world, party.size) : opening.state();
    ending = starts_by_luck ? Turn::Ending::open : opening.ending();
    players.assign(start.present_players().begin(), start.present_players().end());
    for (const std::size_t number : party.leavers) {
        leavers.push_back(players[number]);
    }
    follows_health = detail.follows_health || has_use_for_health(world);
    scope = scope_of(start);
    moves = commands_of(start, scope);
    if (!detail.follows_reach) {
        districts = Districts(start, scope);
        districts.shorten_walks(start, moves);
    }
    purses = purses_in(start, detail.pools_purses);
    clocks = clocks_of(start);
    telling_times = telling_times_of(world);
    if (starts_by_luck) {
        moves.push_back({.kind = Move::Kind::start, .actor = players[0], .event = start_if_new});
    }
    add_moves_of_purses(*this);
    add_moves_of_leaving(*this);
    add_moves_of_clocks(*this);
}

bool Scenario::counts_seconds(const Cell& cell) const {
    return counts_seconds() && detail.counted_clocks.contains(clock_beside(cell));
}

Value Scenario::rounded(const Cell& cell, Value value) const {
    if (cell.aspect == Aspect::place) {
        return index_of(districts.centre_of(static_cast<Ref>(value)));
    }
    if (value == 0 || counts_seconds(cell)) {
        return value;
    }
    if (is_clock(cell) || cell.aspect == Aspect::started) {
        return frozen_time + 1;
    }
    // Outside a cut-scene, it only matters whose a decision was if that player comes back.
    if (cell.aspect == Aspect::deciding &&
        !world.decisions.at(Symbol{cell.item}).is_in_a_cutscene) {
        return marked(none);
    }
    if (cell.aspect == Aspect::time_used && value != all_the_time) {
        return telling_times.contains(Symbol{cell.item}) ? 1 : 0;
    }
    return cell.aspect == Aspect::fuel || cell.aspect == Aspect::spot ? 1 : value;
}

Value Scenario::value_in(const State& state, const Cell& cell) const {
    if (cell.aspect == own_clock) {
        const Value left = seconds_until(state, clocks[cell.item - 1]);
        return rounded(cell, left > 0 ? left + frozen_time : 0);
    }
    if (is_clock(cell) && state.peek(cell) != 0) {
        return rounded(cell, state.peek(cell) - state.peek({Aspect::now}) + frozen_time);
    }
    if (const auto purse = purses.find(kind_in(cell)); purse != purses.end()) {
        const Lump lump = lump_in(state, purse->first).value_or(Lump{});
        if (cell == purse_cell(purse->first)) {
            return std::min(lump.count, purse->second.most);
        }
        if (cell == bearer_cell(purse->first)) {
            return index_of(lump.place != none ? lump.place : players[0]);
        }
    }
    return rounded(cell, state.peek(cell));
}

std::optional<Valuation> Scenario::point_of(const State& state, const System& system,
                                            const Valuation& expected) const {
    std::map<Cell, Value> believed;
    for (Variable variable = 0; variable < expected.size(); ++variable) {
        believed[system.domains[variable].cell] =
            system.domains[variable].values[expected[variable]];
    }
    std::map<Cell, Value> known;
    for (const auto& [kind, purse] : purses) {
        if (purse.is_pooled && !note_purse(state, kind, believed, known)) {
            return std::nullopt;
        }
    }
    Valuation point;
    for (const Domain& domain : system.domains) {
        const Cell& cell = domain.cell;
        if (cell == gone_cell(cell.subject) || is_least_health(cell) || stands_still(state, cell)) {
            known[cell] = believed[cell];
        }
        const auto digit =
            digit_in(domain, known.contains(cell) ? known[cell] : value_in(state, cell));
        if (!digit) {
            return std::nullopt;
        }
        point.push_back(*digit);
    }
    return point;
}

std::vector<Domain> Scenario::known_values() const {
    std::vector<Domain> known;
    for (const Ref player : players) {
        Domain& rooms = known.emplace_back(Domain{{Aspect::place, player}});
        for (std::size_t room = 0; room < world.room_count; ++room) {
            rooms.values.push_back(index_of(districts.centre_of(ref_at(room))));
        }
    }
    for (const auto& [kind, purse] : purses) {
        if (purse.is_pooled && purse.most / purse.step < Value{most_values_of_an_amount} / 2) {
            known.push_back({purse_cell(kind), multiples_of(purse.step, purse.most)});
        }
    }
    for (const Clock& clock : clocks) {
        if (counts_seconds(clock.cell)) {
            known.push_back({clock.cell, multiples_of(1, clock.longest + frozen_time)});
        }
    }
    return known;
}

bool Scenario::has_room_for(const Domain& domain, Value value) const {
    const Cell& cell = domain.cell;
    if (counts_seconds(cell)) {
        // A timer that is extended while it stands still has used less than no time.
        const bool is_used = cell.aspect == Aspect::time_used;
        return (!is_clock(cell) && !is_used) ||
               std::ranges::any_of(clocks, [&](const Clock& clock) {
                   return clock.cell == clock_beside(cell) && clock.kind != Clock::Kind::mark &&
                          (is_used ? value == all_the_time || clock.seconds - value <= clock.longest
                                   : value <= clock.longest + frozen_time);
               });
    }
    if (cell.aspect == Aspect::amount) {
        return value <= purses.at(ref_at(cell.item)).most &&
               domain.values.size() < most_values_of_an_amount;
    }
    const bool is_count = is_one_of<Aspect::number, Aspect::points, Aspect::helpings>(cell.aspect);
    return domain.values.size() <
           (is_count ? most_values_of_a_count : std::numeric_limits<Digit>::max());
}

bool favours_first_player(const World& world) {
    const Rehearsal opening(world, {2, 0, true});
    const State& state = opening.state();
    const Ref first = *state.present_players().begin();
    const Ref second = *state.present_players().rbegin();
    return opening.dice() != 0 || std::ranges::any_of(state.changed_cells(), [&](const Cell& cell) {
               const bool differs =
                   cell.subject == first &&
                   state.peek(cell) != state.peek({cell.aspect, second, cell.item});
               return (cell.aspect == Aspect::place && state.place_of(cell.subject) == first) ||
                      (differs && !is_for_show(cell.aspect) && cell.aspect != Aspect::amount);
           });
}

}  // namespace stanze::world::proof
