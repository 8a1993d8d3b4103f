#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "world/proof/explanation.hpp"
#include "world/proof/scripts.hpp"
#include "world/words/naming.hpp"

namespace stanze::world::proof {
namespace {

// A part's message is a phrase, such as `the number "steps"`.
std::optional<ProofNote> part_with(const Cell& cell, const Scenario& scenario) {
    const World& world = scenario.world;
    if (const auto clock = std::ranges::find(scenario.clocks, cell, &Clock::cell);
        clock != scenario.clocks.end()) {
        return ProofNote{clock->name, clock->place};
    }
    const bool is_entity = cell.subject != none && !scenario.start.is_player(cell.subject);
    switch (cell.aspect) {
        case Aspect::number:
        case Aspect::text:
            return ProofNote{
                fmt::format("the {} \"{}\"", cell.aspect == Aspect::text ? "text" : "number",
                            world.symbols.name(Symbol{cell.item})),
                first_to_change(world, cell)};
        case Aspect::amount:
            return ProofNote{"the count of " + world[kind_in(cell)].counted->plural,
                             world[kind_in(cell)].place};
        case Aspect::points:
            return ProofNote{"a player's score", first_to_change(world, cell)};
        case Aspect::health:
            return is_entity ? ProofNote{"the health of " + name_of(scenario.start, cell.subject),
                                         world[cell.subject].place}
                             : ProofNote{"a player's health", first_to_change(world, cell)};
        case Aspect::place:
            return is_entity ? std::optional(ProofNote{
                                   "the place of " + name_of(scenario.start, cell.subject),
                                   world[cell.subject].place})
                             : std::nullopt;
        default:
            return std::nullopt;
    }
}

std::optional<ProofNote> part_behind(const Move& move, const Scenario& scenario) {
    if (move.kind == Move::Kind::clock) {
        return ProofNote{scenario.clocks[move.clock].name, scenario.clocks[move.clock].place};
    }
    if (move.kind != Move::Kind::command) {
        return std::nullopt;
    }
    const World& world = scenario.world;
    const Action& action = move.action;
    if (const auto rules = world.rules.matching(action.verb, action.thing, action.target);
        !rules.empty()) {
        return ProofNote{name_of_rule(world, *rules.front()), rules.front()->place};
    }
    if (action.thing == none || scenario.start.is_player(action.thing)) {
        return ProofNote{fmt::format("the command \"{}{}{}\"", verb_as_written(world, action.verb),
                                     action.direction.empty() ? "" : " ", action.direction)};
    }
    return ProofNote{fmt::format("the command \"{} {}\"", verb_as_written(world, action.verb),
                                 world[action.thing].name),
                     world[action.thing].place};
}

using PartsBySize = std::multimap<std::size_t, ProofNote, std::greater<>>;

// The sentence has places for a part's size and its phrase.
void note_largest(std::vector<ProofNote>& notes, const PartsBySize& parts, const char* sentence) {
    constexpr std::size_t most_parts = 3;
    constexpr std::size_t least_size = 3;
    std::set<std::string> named;
    for (const auto& [size, part] : parts) {
        if (size >= least_size && named.size() < most_parts && named.insert(part.message).second) {
            notes.push_back({fmt::format(fmt::runtime(sentence), size, part.message), part.place});
        }
    }
}

}  // namespace

std::vector<ProofNote> largest_parts_of(const System& system, const Scenario& scenario) {
    PartsBySize cells;
    for (const auto& [cell, values] : system.domains) {
        if (auto part = values.size() > 2 ? part_with(cell, scenario) : std::nullopt) {
            cells.emplace(values.size(), std::move(*part));
        }
    }
    std::map<std::size_t, std::size_t> outcomes;
    for (const Transition& transition : system.transitions) {
        ++outcomes[transition.move];
    }
    PartsBySize moves;
    for (const auto& [move, count] : outcomes) {
        if (auto part = part_behind(scenario.moves[move], scenario)) {
            moves.emplace(count, std::move(*part));
        }
    }
    std::vector<ProofNote> notes;
    note_largest(notes, cells, "The proof had to follow {} values of {}.");
    note_largest(notes, moves, "The proof had to follow {} outcomes of {}.");
    return notes;
}

}  // namespace stanze::world::proof
