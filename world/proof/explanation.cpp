#include "world/proof/explanation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/model/reads_and_writes.hpp"
#include "world/proof/scenes.hpp"
#include "world/proof/scripts.hpp"
#include "world/proof/solver.hpp"

namespace stanze::world::proof {
namespace {

template <class Form>
bool has_condition(const ScriptOwner& owner) {
    bool has_one = false;
    for_each_condition_of(owner, [&](const Condition& condition) {
        has_one = has_one || std::holds_alternative<Form>(condition.form);
    });
    return has_one;
}

// The sentence has a place for the name of each script that passes the test.
void note_scripts(std::vector<ProofNote>& notes, const World& world, const std::string& sentence,
                  const std::function<bool(const ScriptOwner&)>& test) {
    for_each_script(world, [&](const ScriptOwner& owner) {
        if (test(owner)) {
            add_notes(notes, {{fmt::format(fmt::runtime(sentence), owner.name), owner.place}});
        }
    });
}

// The sign says whether time is added or taken off. A variable may do either.
bool extends_a_timer(const ScriptOwner& owner, Value sign) {
    return std::ranges::any_of(owner.effects, [&](const Effect& any) {
        const auto* set = std::get_if<effect::SetTimer>(&any);
        return set != nullptr && set->how == effect::SetTimer::How::extend && set->seconds &&
               (set->seconds->variable || set->seconds->times * sign > 0);
    });
}

}  // namespace

std::vector<ProofNote> assumptions_in(const System& system, const Scenario& scenario,
                                      const Deadlines& deadlines) {
    const World& world = scenario.world;
    std::vector<ProofNote> notes;
    for (const std::size_t index : deadlines.clocks) {
        const Clock& clock = scenario.clocks[index];
        add_notes(
            notes,
            {{fmt::format("Players are quick enough to win before {} ends the game.", clock.name),
              clock.place}});
    }
    if (std::ranges::any_of(deadlines.clocks, [&](std::size_t index) {
            return scenario.clocks[index].cell.aspect == Aspect::timer;
        })) {
        note_scripts(notes, world, "Players do not lose so much time by {} that they are too late.",
                     [](const ScriptOwner& owner) { return extends_a_timer(owner, -1); });
    }
    for (const std::size_t index : clocks_in(system, scenario)) {
        const Clock& clock = scenario.clocks[index];
        if (clock.kind != Clock::Kind::work && !deadlines.clocks.contains(index)) {
            add_notes(notes,
                      {{fmt::format("Players can wait for {}, or be quicker than it.", clock.name),
                        clock.place}});
        }
    }
    if (system.has([&](const Transition& any) { return any.odds < 1; })) {
        note_scripts(notes, world, "The chance in {} can go either way.",
                     has_condition<condition::Chance>);
    }
    for (const auto& [id, cutscene] : world.cutscenes) {
        add_notes(notes, {{is_timed(world, cutscene)
                               ? "This cut-scene lasts as long as its lines and waits."
                               : "Nothing else happens in the middle of this cut-scene.",
                           cutscene.place}});
    }
    std::set<Symbol> decisions;
    for (const Domain& domain : system.domains) {
        if (domain.cell.aspect == Aspect::deciding) {
            decisions.insert(Symbol{domain.cell.item});
        }
    }
    if (decisions.size() > 1) {
        notes.push_back({"Decisions that wait at the same time can be made in any order.",
                         world.decisions.at(*decisions.begin()).place});
    }
    for (const auto& [kind, purse] : scenario.purses) {
        if (std::ranges::count(system.domains, bearer_cell(kind), &Domain::cell) > 0) {
            notes.push_back(
                {fmt::format("Players keep their {} together, and do not shut them away.",
                             world[kind].counted->plural),
                 world[kind].place});
        }
    }
    return notes;
}

std::vector<ProofNote> doubts_about_npcs(const System& system, const Scenario& scenario) {
    std::vector<ProofNote> notes;
    for (const std::size_t index : clocks_in(system, scenario)) {
        if (const Clock& clock = scenario.clocks[index]; clock.kind == Clock::Kind::work) {
            add_notes(notes,
                      {{fmt::format("Winning can depend on whether an NPC does {}.", clock.name),
                        clock.place}});
        }
    }
    note_scripts(notes, scenario.world, "What an NPC is doing decides {}.",
                 has_condition<condition::Doing>);
    return notes;
}

std::vector<ProofNote> doubts_about_clocks(const std::set<std::size_t>& clocks,
                                           const Scenario& scenario) {
    std::vector<ProofNote> notes;
    for (const std::size_t index : clocks) {
        if (const Clock& clock = scenario.clocks[index]; clock.kind != Clock::Kind::work) {
            add_notes(notes, {{fmt::format("Winning can depend on the timing of {}.", clock.name),
                               clock.place}});
        }
    }
    note_scripts(notes, scenario.world, "The time that a timer has left decides {}.",
                 has_condition<condition::TimeLeft>);
    return notes;
}

std::vector<ProofNote> doubts_about_counts(const std::set<Cell>& cells, const Scenario& scenario) {
    const World& world = scenario.world;
    std::vector<ProofNote> notes;
    for (const Cell& cell : cells) {
        if (cell.aspect == Aspect::number) {
            add_notes(notes, {{fmt::format("The number \"{}\" can take too many values to follow.",
                                           world.symbols.name(Symbol{cell.item})),
                               first_to_change(world, cell)}});
        } else if (cell.aspect == Aspect::amount) {
            const Entity& kind = world[kind_in(cell)];
            add_notes(
                notes,
                {{fmt::format("There are too many ways to share out the {}.", kind.counted->plural),
                  kind.place}});
        } else if (cell.aspect == Aspect::points) {
            add_notes(notes, {{"A player's points can take too many values to follow."}});
        }
    }
    return notes;
}

std::vector<ProofNote> doubts_about_extensions(const World& world) {
    std::vector<ProofNote> notes;
    note_scripts(notes, world, "The proof cannot follow all the time that {} can add to a timer.",
                 [](const ScriptOwner& owner) { return extends_a_timer(owner, 1); });
    return notes;
}

std::vector<ProofNote> doubts_about_resets(const World& world) {
    std::vector<ProofNote> notes;
    note_scripts(notes, world, "The proof does not follow the reset in {}.",
                 [](const ScriptOwner& owner) {
                     return std::ranges::any_of(owner.effects, [](const Effect& any) {
                         return std::holds_alternative<effect::Reset>(any);
                     });
                 });
    return notes;
}

void add_notes(std::vector<ProofNote>& notes, const std::vector<ProofNote>& more) {
    for (const ProofNote& note : more) {
        if (std::ranges::count(notes, note) == 0) {
            notes.push_back(note);
        }
    }
}

}  // namespace stanze::world::proof
