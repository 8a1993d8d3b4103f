#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <tuple>

#include "world/proof/reduce.hpp"
#include "world/proof/walks.hpp"

namespace stanze::world::proof {
namespace {

using Room = Value;

// This is a transition that involves a thing in a room, with that room left out.
using Pattern = std::tuple<Variable, Transition::Kind, double, std::size_t, std::vector<Guard>,
                           std::vector<Assignment>>;
constexpr auto here = static_cast<Digit>(-1);

// This finds the rooms in which a thing would do the same as in another of their zone.
class Zones {
public:
    Zones(const System& system, const State& state, const Invariants& invariants)
        : system_(system), state_(state), walks_(system, state, invariants) {
        note_conversations();
    }

    // Returns the digits of the rooms in which the thing need never be put down.
    std::set<Digit> spare_rooms(Variable thing, const std::vector<const Transition*>& involving) {
        std::map<Digit, std::set<Pattern>> patterns;
        std::map<Digit, std::set<Guard>> wide_guards;
        std::set<Digit> special{0};
        for (const Transition* transition : involving) {
            const auto guard = std::ranges::find(transition->guards, thing, &Guard::variable);
            const auto assignment =
                std::ranges::find(transition->assignments, thing, &Assignment::variable);
            std::vector<Digit> named;
            if (guard != transition->guards.end() && guard->digits.size() == 1) {
                named = guard->digits;
            } else if (guard != transition->guards.end()) {
                std::ranges::for_each(guard->digits,
                                      [&](Digit digit) { wide_guards[digit].insert(*guard); });
            }
            if (assignment != transition->assignments.end()) {
                named.push_back(assignment->digit);
            }
            for (const Digit digit : named) {
                if (auto pattern = pattern_of(*transition, thing, digit)) {
                    patterns[digit].insert(std::move(*pattern));
                } else {
                    special.insert(digit);
                }
            }
        }
        std::map<std::pair<std::set<Pattern>, std::set<Guard>>, std::vector<Digit>> alike;
        for (const auto& [digit, own] : patterns) {
            const Room room = value_of(thing, digit);
            if (!special.contains(digit) && !accosted_in_.contains(room) &&
                !needed_at_hand_.contains({subject_of(thing), room})) {
                alike[{own, wide_guards[digit]}].push_back(digit);
            }
        }
        std::set<Digit> spare;
        for (const auto& [kind, digits] : alike) {
            spare.merge(spare_among(digits, thing));
        }
        return spare;
    }

private:
    Value value_of(Variable variable, Digit digit) const {
        return system_.domains[variable].values[digit];
    }
    Ref subject_of(Variable variable) const { return system_.domains[variable].cell.subject; }
    Aspect aspect_of(Variable variable) const { return system_.domains[variable].cell.aspect; }

    bool is_position(Variable variable) const {
        return aspect_of(variable) == Aspect::place && state_.is_player(subject_of(variable));
    }

    // Those that are kept are the least remote: the ones from which least follows.
    std::set<Digit> spare_among(const std::vector<Digit>& digits, Variable thing) {
        std::multimap<std::size_t, std::pair<Digit, Knowledge>, std::greater<>> rooms;
        for (const Digit digit : digits) {
            const Knowledge known = walks_.given_in(value_of(thing, digit), thing);
            rooms.emplace(known.doubt(), std::pair(digit, known));
        }
        std::vector<Room> kept;
        std::set<Digit> spare;
        for (const auto& entry : rooms | std::views::values) {
            const Room room = value_of(thing, entry.first);
            if (std::ranges::any_of(kept, [&](Room other) {
                    return walks_.has_round_trip(room, other, entry.second);
                })) {
                spare.insert(entry.first);
            } else {
                kept.push_back(room);
            }
        }
        return spare;
    }

    // Returns the rooms that a player may be in at the transition, whoever makes it.
    std::set<Room> rooms_of(const Transition& transition, bool only_if_named) const {
        std::set<Room> rooms;
        for (const Variable position : walks_.positions()) {
            const auto guard = std::ranges::find(transition.guards, position, &Guard::variable);
            if (guard != transition.guards.end()) {
                for (const Digit digit : guard->digits) {
                    rooms.insert(value_of(position, digit));
                }
            } else if (!only_if_named) {
                const auto& anywhere = system_.domains[position].values;
                rooms.insert(anywhere.begin(), anywhere.end());
            }
        }
        return rooms;
    }

    // Walking off ends a conversation, so there it is not without consequence: a thing that plays
    // a part in such a room has to be at hand. Any other can be seen to before the talk begins.
    void note_conversations() {
        std::set<Room> talked_in;
        for (const Transition& transition : system_.transitions) {
            if (std::ranges::any_of(transition.guards, [&](const Guard& guard) {
                    return aspect_of(guard.variable) == Aspect::conversation;
                })) {
                talked_in.merge(rooms_of(transition, /*only_if_named=*/true));
            }
        }
        for (const Transition& transition : system_.transitions) {
            const std::set<Ref> subjects = subjects_of(transition);
            note_arrival_in_conversation(transition);
            if (subjects.size() == 1 && transition.kind == Transition::Kind::step) {
                continue;  // It only moves one thing about.
            }
            for (const Room room : rooms_of(transition, /*only_if_named=*/false)) {
                for (const Ref subject : talked_in.contains(room) ? subjects : std::set<Ref>{}) {
                    needed_at_hand_.emplace(subject, room);
                }
            }
        }
    }

    // Returns whose variables it asks about or changes, apart from asking where a player is.
    std::set<Ref> subjects_of(const Transition& transition) const {
        std::set<Ref> subjects;
        for (const Guard& guard : transition.guards) {
            if (!is_position(guard.variable)) {
                subjects.insert(subject_of(guard.variable));
            }
        }
        for (const Assignment& assignment : transition.assignments) {
            subjects.insert(subject_of(assignment.variable));
        }
        return subjects;
    }

    void note_arrival_in_conversation(const Transition& transition) {
        const bool starts_one = std::ranges::any_of(transition.assignments, [&](const auto& set) {
            return aspect_of(set.variable) == Aspect::conversation &&
                   value_of(set.variable, set.digit) != 0;
        });
        for (const auto& [variable, digit] : transition.assignments) {
            if (starts_one && is_position(variable)) {
                accosted_in_.insert(value_of(variable, digit));
            }
        }
    }

    // Returns nothing unless exactly one player has to be in that room, and nobody is moved.
    std::optional<Pattern> pattern_of(Transition transition, Variable thing, Digit room) const {
        std::vector<Variable> players;
        for (Guard& guard : transition.guards) {
            if (guard.digits.size() == 1 &&
                value_of(guard.variable, guard.digits[0]) == value_of(thing, room) &&
                (guard.variable == thing || is_position(guard.variable))) {
                guard.digits = {here};
                players.resize(players.size() + (guard.variable == thing ? 0 : 1), guard.variable);
            }
        }
        for (Assignment& assignment : transition.assignments) {
            if (is_position(assignment.variable) ||
                aspect_of(assignment.variable) == Aspect::conversation) {
                return std::nullopt;
            }
            assignment.digit = assignment == Assignment{thing, room} ? here : assignment.digit;
        }
        if (players.size() != 1 || transition.trust != Trust::sure ||
            !state_.world().is_room(static_cast<Ref>(value_of(thing, room)))) {
            return std::nullopt;
        }
        return Pattern{players[0],
                       transition.kind,
                       transition.odds,
                       transition.move,
                       std::move(transition.guards),
                       std::move(transition.assignments)};
    }

    const System& system_;
    const State& state_;
    Walks walks_;
    std::set<std::pair<Ref, Room>> needed_at_hand_;
    std::set<Room> accosted_in_;
};

void remove_digits(System& system, Variable variable, const std::set<Digit>& removed) {
    const auto renumbered = [&](Digit digit) {
        return static_cast<Digit>(digit -
                                  std::distance(removed.begin(), removed.lower_bound(digit)));
    };
    for (Transition& transition : system.transitions) {
        bool is_possible = true;
        if (const auto guard = std::ranges::find(transition.guards, variable, &Guard::variable);
            guard != transition.guards.end()) {
            std::erase_if(guard->digits, [&](Digit digit) { return removed.contains(digit); });
            std::ranges::transform(guard->digits, guard->digits.begin(), renumbered);
            is_possible = !guard->digits.empty();
        }
        if (const auto set =
                std::ranges::find(transition.assignments, variable, &Assignment::variable);
            set != transition.assignments.end()) {
            is_possible = is_possible && !removed.contains(set->digit);
            set->digit = renumbered(set->digit);
        }
        transition.odds = is_possible ? transition.odds : 0;
    }
    std::erase_if(system.transitions,
                  [](const Transition& transition) { return transition.odds == 0; });
    auto& values = system.domains[variable].values;
    for (const Digit digit : removed | std::views::reverse) {
        values.erase(values.begin() + digit);
    }
}

}  // namespace

void drop_once_in_each_zone(System& system, const State& state, const Invariants& invariants,
                            WorkMeter& meter) {
    Zones zones(system, state, invariants);
    const Involvement involving = involvement_in(system);
    std::map<Variable, std::set<Digit>> spare;
    for (Variable variable = 0; variable < system.domains.size(); ++variable) {
        const Cell& cell = system.domains[variable].cell;
        if (cell.aspect == Aspect::place && state[cell.subject].kind == Kind::thing) {
            meter.count(8 * involving[variable].size());
            spare[variable] = zones.spare_rooms(variable, involving[variable]);
        }
    }
    for (const auto& [variable, digits] : spare) {
        meter.count(system.transitions.size() / 8);
        remove_digits(system, variable, digits);
    }
}

}  // namespace stanze::world::proof
