#include "world/proof/doubts.hpp"

#include <algorithm>

#include "world/proof/explanation.hpp"
#include "world/proof/scripts.hpp"
#include "world/proof/solver.hpp"

namespace stanze::world::proof {
namespace {

constexpr Value most_counted_seconds = 10'000;

std::vector<ProofNote> moves_given_up_on(const System& system, const Scenario& scenario) {
    std::vector<ProofNote> notes;
    for (const Transition* any :
         system.all([](const Transition& it) { return it.kind == Transition::Kind::size; })) {
        const Move& move = scenario.moves[any->move];
        const Ref thing = move.action.thing;
        if (move.kind == Move::Kind::clock) {
            const Clock& clock = scenario.clocks[move.clock];
            add_notes(notes, {{"Too much can come of " + clock.name + '.', clock.place}});
        } else if (move.kind == Move::Kind::command) {
            ProofNote note{"Too much can come of the command \"" +
                           verb_as_written(scenario.world, move.action.verb)};
            if (thing != none && !scenario.start.is_player(thing)) {
                note.message += ' ' + scenario.world[thing].name;
                note.place = scenario.world[thing].place;
            }
            note.message += "\".";
            add_notes(notes, {note});
        }
    }
    return notes;
}

}  // namespace

Doubts::Doubts(const System& system, const Scenario& scenario, const Deadlines& deadlines,
               const std::set<Cell>& wide)
    : system_(system),
      scenario_(scenario),
      deadlines_(deadlines),
      wide_(wide),
      clocks_(clocks_in(system, scenario)) {}

// Counting the seconds of a deadline that dwarfs all other clocks would only take long.
bool Doubts::is_far_off(std::size_t deadline, Value seconds_waited) const {
    constexpr Value repeats = 20;
    constexpr Value long_time = 300;
    Value others = 0;
    for (const std::size_t index : clocks_) {
        others += scenario_.clocks[index].longest;
    }
    const Clock& clock = scenario_.clocks[deadline];
    return deadlines_.clocks.contains(deadline) && !clocks_.contains(deadline) &&
           clock.seconds > std::max({long_time, others * repeats, seconds_waited});
}

std::optional<Resolution> Doubts::with_seconds_counted(Value seconds_waited) const {
    Resolution detail = scenario_.detail;
    for (const std::size_t index : deadlines_.causes) {
        const Clock& clock = scenario_.clocks[index];
        if (is_far_off(index, seconds_waited)) {
            continue;
        }
        if (clock.longest > most_counted_seconds) {
            return std::nullopt;
        }
        detail.counted_clocks.insert(clock.cell);
        if (deadlines_.clocks.contains(index) && !clock.is_periodic()) {
            detail.deadlines.insert(clock.cell);
        }
    }
    for (const auto& [id, times] : scenario_.telling_times) {
        for (const Clock& clock : scenario_.clocks) {
            if (clock.cell.aspect == Aspect::timer && clock.cell.item == index_of(id) &&
                clock.longest <= most_counted_seconds) {
                detail.counted_clocks.insert(clock.cell);
            }
        }
    }
    return detail.counted_clocks.empty() ? std::nullopt : std::optional(detail);
}

bool Doubts::depends_on_npcs() const {
    return system_.has([](const Transition& any) { return any.trust == Trust::by_npcs; });
}

std::set<Cell> Doubts::purses_that_matter() const {
    std::set<Cell> purses;
    for (const Domain& domain : system_.domains) {
        if (domain.cell.aspect == Aspect::amount) {
            purses.insert(domain.cell);
        }
    }
    return purses;
}

std::optional<Resolution> Doubts::next_detail(bool is_too_large) const {
    Resolution detail = scenario_.detail;
    if (is_too_large && std::ranges::any_of(system_.domains, [&](const Domain& domain) {
            return scenario_.is_least_health(domain.cell);
        })) {
        detail.follows_health = true;
        return detail;
    }
    const std::size_t unknown = detail.unknown.size();
    std::ranges::copy_if(
        wide_, std::inserter(detail.unknown, detail.unknown.end()), [&](const Cell& cell) {
            return is_too_large && is_one_of<Aspect::number, Aspect::points>(cell.aspect);
        });
    if (detail.unknown.size() > unknown ||
        (!scenario_.leavers.empty() && !std::exchange(detail.follows_reach, true))) {
        return detail;
    }
    if (auto counted = with_seconds_counted(0);
        counted && !scenario_.counts_seconds() && !depends_on_npcs()) {
        return counted;
    }
    if ((deadlines_.have_last_moments && !std::exchange(detail.follows_last_moments, true)) ||
        (!purses_that_matter().empty() && std::exchange(detail.pools_purses, false))) {
        return detail;
    }
    return std::nullopt;
}

void Doubts::describe(Proof& proof, bool is_too_large, bool can_reset) const {
    const auto doubt = [&](bool applies, const char* reason, const std::vector<ProofNote>& notes) {
        if (applies) {
            proof.reason += proof.reason.empty() ? reason : std::string(" ") + reason;
            add_notes(proof.undecided, notes);
        }
    };
    std::set<Cell> wide = wide_;
    wide.insert(scenario_.detail.unknown.begin(), scenario_.detail.unknown.end());
    doubt(depends_on_npcs(), "The outcome depends on what NPCs choose to do.",
          doubts_about_npcs(system_, scenario_));
    doubt(can_reset, "A rule can reset the world before it is won.",
          doubts_about_resets(scenario_.world));
    doubt(is_too_large || !scenario_.detail.unknown.empty(),
          "A number or a command has too many outcomes to follow.",
          doubts_about_counts(wide, scenario_));
    if (is_too_large && scenario_.counts_seconds()) {
        add_notes(proof.undecided, doubts_about_extensions(scenario_.world));
    }
    if (is_too_large && doubts_about_counts(wide, scenario_).empty()) {
        add_notes(proof.undecided, moves_given_up_on(system_, scenario_));
    }
    doubt(proof.reason.empty() && (!deadlines_.causes.empty() || !scenario_.telling_times.empty()),
          "The outcome depends on a race against time that could not be decided.",
          doubts_about_clocks(deadlines_.causes, scenario_));
    doubt(proof.reason.empty() && !purses_that_matter().empty(),
          "The outcome depends on how players share out what they count.",
          doubts_about_counts(purses_that_matter(), scenario_));
    doubt(proof.reason.empty(), "No route could be played that bears the proof out.", {});
    if (!system_.has([](const Transition& any) {
            return !any.is_timed && any.trust != Trust::by_npcs && !any.is_step() &&
                   any.kind != Transition::Kind::win;
        })) {
        proof.proved.push_back({"No command loses the game."});
    }
}

}  // namespace stanze::world::proof
