#include "world/proof/walks.hpp"

#include <algorithm>
#include <set>

namespace stanze::world::proof {
namespace {

bool has_way(const std::multimap<Value, Value>& ways, Value from, Value to) {
    std::set<Value> seen{from};
    for (std::vector waiting{from}; !waiting.empty() && !seen.contains(to);) {
        const auto [first, last] = ways.equal_range(waiting.back());
        waiting.pop_back();
        for (const auto& [room, next] : std::ranges::subrange(first, last)) {
            if (seen.insert(next).second) {
                waiting.push_back(next);
            }
        }
    }
    return seen.contains(to);
}

}  // namespace

Walks::Walks(const System& system, const State& state, const Invariants& invariants)
    : system_(system), invariants_(invariants) {
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        const Cell& cell = system.domains[variable].cell;
        if (cell.aspect == Aspect::place && state.is_player(cell.subject)) {
            positions_.push_back(variable);
        } else if (cell.aspect == Aspect::place && state[cell.subject].kind == Kind::thing) {
            things_.push_back(variable);
        }
    }
    for (const Transition& transition : system.transitions) {
        if (transition.is_step() && transition.trust == Trust::sure && !transition.is_timed &&
            transition.odds == 1) {
            note_if_walk(transition);
        }
    }
}

// A walk moves a player and, but for ending a conversation, does nothing else.
void Walks::note_if_walk(const Transition& step) {
    std::vector<Assignment> effects = step.assignments;
    std::erase_if(effects, [&](const Assignment& set) {
        const Domain& domain = system_.domains[set.variable];
        return domain.cell.aspect == Aspect::conversation && domain.values[set.digit] == 0;
    });
    if (effects.size() != 1 || std::ranges::count(positions_, effects[0].variable) == 0) {
        return;
    }
    const auto [player, to] = effects[0];
    const auto& rooms = system_.domains[player].values;
    for (std::size_t from = 0; from < rooms.size(); ++from) {
        if (const auto digit = static_cast<Digit>(from); step.accepts(player, digit)) {
            ways_[{rooms[from], rooms[to]}][{player, {digit}}].push_back(&step);
        }
    }
}

Knowledge Walks::given_in(Value room, Variable thing) const {
    const auto given_that_of = [&](Variable variable) {
        const auto& places = system_.domains[variable].values;
        const auto place = std::ranges::find(places, room);
        std::vector<Guard> guards;
        if (place != places.end()) {
            guards.push_back({variable, {static_cast<Digit>(place - places.begin())}});
        }
        return invariants_.given(guards);
    };
    Knowledge known = given_that_of(thing);
    for (const Variable position : positions_) {
        known.widen(given_that_of(position));
    }
    for (const auto* variables : {&positions_, &things_}) {
        std::ranges::for_each(*variables, [&](Variable variable) { known.forget(variable); });
    }
    return known;
}

Walks::Map Walks::free_ways(const Knowledge& known) const {
    Map free;
    for (const auto& [way, by_player] : ways_) {
        const auto is_sure = [&](const auto& steps) {
            Knowledge there = known;
            there.fix(steps.first.variable, steps.first.digits.front());
            return there.must_enable_one(steps.second);
        };
        if (by_player.size() == positions_.size() && std::ranges::all_of(by_player, is_sure)) {
            free.insert(way);
        }
    }
    return free;
}

bool Walks::has_round_trip(Value from, Value to, const Knowledge& known) {
    const auto [map, is_new] = maps_.try_emplace(known);
    if (is_new) {
        map->second = free_ways(known);
    }
    return has_way(map->second, from, to) && has_way(map->second, to, from);
}

}  // namespace stanze::world::proof
