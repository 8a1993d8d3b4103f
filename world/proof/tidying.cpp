#include "world/proof/tidying.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "world/model/names.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/reduce.hpp"
#include "world/proof/solver.hpp"

namespace stanze::world::proof {
namespace {

using Variables = std::set<Variable>;

// A thing is astray in any of these places, which the proof will take for one.
struct Strays {
    std::set<Digit> places;
    std::optional<Digit> home;  // It is fetched to here, or else to anywhere that it is not astray.
};

// These variables are followed while a thing is fetched.
struct Means {
    Variables tools;  // These are things too, such as lamps and keys.
    Variables ways;
};

// That adds hardly any states, since they could have left later, and spares the diagrams from
// recording when they left.
System with_leavers_playing_on(System system) {
    for (Transition& transition : system.transitions) {
        std::erase_if(transition.guards, [&](const Guard& guard) {
            const Cell& cell = system.domains[guard.variable].cell;
            return cell == gone_cell(cell.subject) && guard.digits.front() == 0;
        });
    }
    return system;
}

bool is_sure_win(const Transition& any) {
    return any.kind == Transition::Kind::win && any.is_reliable() && !any.is_timed;
}

class Tidying {
public:
    // With a bearer, all is fetched into that player's hands. With none, any hands will do.
    Tidying(const System& system, const Scenario& scenario, Ref bearer, WorkMeter& meter)
        : system_(system), scenario_(scenario), bearer_(bearer), meter_(meter) {
        const std::set<std::pair<Variable, Digit>> special = special_places();
        for (Variable thing = 0; thing < system.domains.size(); ++thing) {
            if (is_place_of_thing(thing)) {
                note_strays(thing, bearer, special);
            }
        }
    }

    std::optional<Value> prove(bool times_waits) const {
        const Means usual = means_among("go,open,close,lock,unlock");
        if ((strays_.empty() && (bearer_ == none || scenario_.players.size() == 1)) ||
            !(can_fetch_all(usual) || can_fetch_all(with_last_steps(usual)) ||
              can_fetch_all(means_among("")))) {
            return std::nullopt;
        }
        Transition tidy;
        const System merged = with_strays_merged(tidy);
        if (bearer_ != none && scenario_.players.size() > 1) {
            if (const auto waited =
                    win_from(tidy, as_seen_by(bearer_, merged, scenario_, meter_), times_waits)) {
                return waited;
            }
        }
        return win_from(tidy, merged, times_waits);
    }

private:
    std::optional<Value> win_from(const Transition& tidy, const System& merged,
                                  bool times_waits) const {
        meter_.begin("playing on tidily");
        Solver solver(merged, scenario_, meter_);
        const auto is_bad = [](const Transition& any) {
            return any.is_obstacle() || any.kind == Transition::Kind::loss;
        };
        Diagrams& diagrams = solver.diagrams();
        const bool is_sound = solver.where(is_bad) == Diagrams::empty &&
                              diagrams.subtract(diagrams.where_enabled(solver.reached(), tidy),
                                                solver.sure_wins(times_waits)) == Diagrams::empty;
        return is_sound ? std::optional(solver.seconds_waited()) : std::nullopt;
    }

    const Cell& cell_of(Variable variable) const { return system_.domains[variable].cell; }

    bool is_place_of_thing(Variable variable) const {
        const Cell& cell = cell_of(variable);
        return cell.subject != none && scenario_.start[cell.subject].kind == Kind::thing &&
               (cell.aspect == Aspect::place || cell == bearer_cell(cell.subject));
    }

    // A thing starts in these places, or a rule puts it there or asks whether it is there.
    std::set<std::pair<Variable, Digit>> special_places() const {
        std::set<std::pair<Cell, Value>> named;
        for_each_read(scenario_.world, [&](const Reads& reads) {
            for (const SlotRange& read : reads.cells) {
                named.emplace(read.slot.cell, read.range.least);
            }
        });
        std::set<std::pair<Variable, Digit>> special;
        for (Variable variable = 0; variable < system_.domains.size(); ++variable) {
            const auto& [cell, values] = system_.domains[variable];
            for (std::size_t digit = 0; digit < values.size(); ++digit) {
                if (digit == 0 || named.contains({cell, values[digit]})) {
                    special.emplace(variable, digit);
                }
            }
        }
        for (const Transition& step : system_.transitions) {
            const Move& move = scenario_.moves[step.move];
            const bool only_moves =
                move.kind == Move::Kind::aftermath || is_among(move.action.verb, "drop,put");
            for (const Assignment& set : step.assignments) {
                if (!only_moves || !moves_only(step, set.variable)) {
                    special.emplace(set.variable, set.digit);
                }
            }
        }
        return special;
    }

    void note_strays(Variable thing, Ref bearer,
                     const std::set<std::pair<Variable, Digit>>& special) {
        const std::vector<Value>& values = system_.domains[thing].values;
        const bool can_be_borne =
            std::ranges::count(values, index_of(bearer)) > 0 && bearer != none;
        Strays strays;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const auto digit = static_cast<Digit>(index);
            const auto place = static_cast<Ref>(values[index]);
            if (can_be_borne && place == bearer) {
                strays.home = digit;
            } else if (scenario_.start.is_player(place)
                           ? can_be_borne && !is_given_by_clock(thing, digit)
                           : !special.contains({thing, digit})) {
                strays.places.insert(digit);
            }
        }
        if (!strays.places.empty()) {
            strays_[thing] = std::move(strays);
        }
    }

    // Players cannot tidy up in the middle of a wait.
    bool is_given_by_clock(Variable thing, Digit digit) const {
        return system_.has([&](const Transition& any) {
            return any.is_timed &&
                   std::ranges::count(any.assignments, Assignment{thing, digit}) > 0;
        });
    }

    bool moves_only(const Transition& step, Variable thing) const {
        return std::ranges::count(step.assignments, thing, &Assignment::variable) > 0 &&
               std::ranges::all_of(step.assignments, [&](const Assignment& set) {
                   return cell_of(set.variable).subject == cell_of(thing).subject;
               });
    }

    bool picks_up(const Transition& step) const {
        const Move& move = scenario_.moves[step.move];
        return (move.kind == Move::Kind::aftermath || is_among(move.action.verb, "take,give")) &&
               std::ranges::any_of(step.assignments, [&](const Assignment& set) {
                   const auto strays = strays_.find(set.variable);
                   return strays != strays_.end() && moves_only(step, set.variable) &&
                          std::ranges::any_of(strays->second.places, [&](Digit place) {
                              return step.accepts(set.variable, place);
                          });
               });
    }

    bool makes_way(const Transition& step) const {
        return std::ranges::any_of(step.assignments, [&](const Assignment& set) {
            const Cell& cell = cell_of(set.variable);
            return is_one_of<Aspect::open, Aspect::locked>(cell.aspect) ||
                   (cell.aspect == Aspect::place && scenario_.start.is_player(cell.subject));
        });
    }

    // With some verbs, it has only what those and taking ask about. With none, it has all it can.
    Means means_among(std::string_view verbs) const {
        Means means;
        for (const Transition& step : system_.transitions) {
            const std::string& verb = scenario_.moves[step.move].action.verb;
            const bool is_wanted = verbs.empty() || (!verb.empty() && is_among(verb, verbs));
            if (!step.is_step() || !(picks_up(step) || (is_wanted && makes_way(step)))) {
                continue;
            }
            for (const Guard& guard : step.guards) {
                if (!strays_.contains(guard.variable)) {
                    means.ways.insert(guard.variable);
                } else if (!moves_only(step, guard.variable)) {
                    means.tools.insert(guard.variable);
                }
            }
        }
        for (Variable variable = 0; verbs.empty() && variable < system_.domains.size();
             ++variable) {
            if (!strays_.contains(variable)) {
                means.ways.insert(variable);
            }
        }
        return means;
    }

    // There is often no way back from the last room, but there it is enough that players can win.
    Means with_last_steps(Means means) const {
        Variables last;
        const auto follow = [&](const Transition& transition, Variables& followed) {
            for (const Guard& guard : transition.guards) {
                if (!strays_.contains(guard.variable) && !means.ways.contains(guard.variable)) {
                    followed.insert(guard.variable);
                }
            }
        };
        for (const Transition* win : system_.all(is_sure_win)) {
            follow(*win, last);
        }
        Variables all = last;
        for (const Transition& step : system_.transitions) {
            if (std::ranges::any_of(step.assignments, [&](const Assignment& set) {
                    return last.contains(set.variable);
                })) {
                follow(step, all);
            }
        }
        means.ways.merge(all);
        return means;
    }

    // The tools are fetched last, since fetching anything else may scatter them.
    bool can_fetch_all(const Means& means) const {
        meter_.begin("fetching whatever can be left behind");
        const auto can_fetch = [&](const Variables& things) {
            Variables followed = means.ways;
            followed.insert(means.tools.begin(), means.tools.end());
            followed.insert(things.begin(), things.end());
            return things.empty() || can_always_fetch(things, followed);
        };
        return can_fetch(means.tools) && std::ranges::all_of(strays_, [&](const auto& entry) {
                   return means.tools.contains(entry.first) || can_fetch({entry.first});
               });
    }

    // Any step may happen, as if all that is not followed were as it needs. Players count only on
    // those that ask about none of that, and that move nothing else astray. A win will do too.
    bool can_always_fetch(const Variables& things, const Variables& followed) const {
        System part =
            system_.only([](const Transition& any) { return any.is_step() && any.can_happen(); });
        meter_.count(part.transitions.size());
        const auto is_ignored = [&](Variable variable) { return !followed.contains(variable); };
        const auto is_other = [&](Variable variable) {
            return is_ignored(variable) && strays_.contains(variable);
        };
        for (Transition& step : part.transitions) {
            const bool is_sure =
                step.is_reliable() && !step.is_timed &&
                std::ranges::none_of(step.guards, is_ignored, &Guard::variable) &&
                std::ranges::none_of(step.assignments, is_other, &Assignment::variable);
            step.trust = is_sure ? Trust::sure : Trust::guessed;
            step.is_timed = false;
        }
        for (const Transition* win : system_.all(is_sure_win)) {
            if (std::ranges::none_of(win->guards, is_ignored, &Guard::variable)) {
                part.transitions.push_back(*win);
            }
        }
        Transition& fetched = part.transitions.emplace_back(Transition{Transition::Kind::win});
        for (const Variable thing : things) {
            Guard& guard = fetched.guards.emplace_back(Guard{thing});
            for (std::size_t digit = 0; digit < system_.domains[thing].values.size(); ++digit) {
                if (!strays_.at(thing).places.contains(static_cast<Digit>(digit))) {
                    guard.digits.push_back(static_cast<Digit>(digit));
                }
            }
        }
        keep_variables(part, {followed.begin(), followed.end()});
        drop_duplicates(part);
        Diagrams diagrams(part, meter_);
        const Set reached = reachable(diagrams, with_leavers_playing_on(part));
        Set done = Diagrams::empty;
        for (const Transition* end : part.all(std::not_fn(&Transition::is_step))) {
            done = diagrams.unite(done, diagrams.where_enabled(reached, *end));
        }
        return leading_to(diagrams, part.only(&Transition::is_reliable), done, reached) == reached;
    }

    // Each transition may happen wherever it might for a thing astray. It is only reliable for
    // things that have been fetched, which `tidy` is given the guards for.
    System with_strays_merged(Transition& tidy) const {
        System merged{system_.domains};
        std::map<Variable, std::vector<Digit>> digits;
        for (const auto& [thing, strays] : strays_) {
            const Digit stand_in = strays.home.value_or(*strays.places.begin());
            std::vector<Value>& values = merged.domains[thing].values;
            Guard& fetched = tidy.guards.emplace_back(Guard{thing});
            std::map<Digit, Digit> numbers;
            values.clear();
            for (std::size_t old = 0; old < system_.domains[thing].values.size(); ++old) {
                const Digit kept = strays.places.contains(static_cast<Digit>(old))
                                       ? stand_in
                                       : static_cast<Digit>(old);
                const auto [number, is_new] =
                    numbers.try_emplace(kept, static_cast<Digit>(values.size()));
                if (is_new) {
                    values.push_back(system_.domains[thing].values[kept]);
                }
                if (is_new && !strays.places.contains(kept)) {
                    fetched.digits.push_back(number->second);
                }
                digits[thing].push_back(number->second);
            }
        }
        for (const Transition& transition : system_.transitions) {
            meter_.count(4);
            for (const bool is_tidy : {true, false}) {
                if (auto version = version_of(transition, digits, is_tidy)) {
                    merged.transitions.push_back(std::move(*version));
                }
            }
        }
        drop_duplicates(merged);
        return merged;
    }

    std::optional<Transition> version_of(Transition transition,
                                         const std::map<Variable, std::vector<Digit>>& digits,
                                         bool is_tidy) const {
        bool involves_strays = false;
        const auto is_astray = [&](Variable thing, Digit digit) {
            const bool is_so = strays_.at(thing).places.contains(digit);
            involves_strays = involves_strays || is_so;
            return is_so;
        };
        for (Guard& guard : transition.guards) {
            if (!digits.contains(guard.variable)) {
                continue;
            }
            std::set<Digit> accepted;
            for (const Digit digit : guard.digits) {
                if (!is_astray(guard.variable, digit) || !is_tidy) {
                    accepted.insert(digits.at(guard.variable)[digit]);
                }
            }
            if (accepted.empty()) {
                return std::nullopt;
            }
            guard.digits.assign(accepted.begin(), accepted.end());
        }
        for (Assignment& set : transition.assignments) {
            if (!digits.contains(set.variable)) {
                continue;
            }
            if (is_astray(set.variable, set.digit) && is_tidy) {
                return std::nullopt;
            }
            set.digit = digits.at(set.variable)[set.digit];
        }
        const bool is_idle =
            transition.is_step() && !transition.is_timed &&
            std::ranges::all_of(transition.assignments, [&](const Assignment& set) {
                return std::ranges::count(transition.guards, Guard{set.variable, {set.digit}}) > 0;
            });
        transition.trust = is_tidy ? transition.trust : std::max(transition.trust, Trust::guessed);
        return is_idle || !(is_tidy || involves_strays) ? std::nullopt
                                                        : std::optional(std::move(transition));
    }

    const System& system_;
    const Scenario& scenario_;
    Ref bearer_;
    WorkMeter& meter_;
    std::map<Variable, Strays> strays_;
};

}  // namespace

std::optional<Value> prove_by_tidying(const System& system, const Scenario& scenario,
                                      bool times_waits, WorkMeter& meter) {
    const Ref bearer = *std::ranges::find_if(scenario.players, [&](Ref player) {
        return std::ranges::count(scenario.leavers, player) == 0;
    });
    const auto waited = Tidying(system, scenario, bearer, meter).prove(times_waits);
    return waited || scenario.players.size() == 1
               ? waited
               : Tidying(system, scenario, none, meter).prove(times_waits);
}

}  // namespace stanze::world::proof
