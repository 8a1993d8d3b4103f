#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "world/proof/proof.hpp"
#include "world/proof/rehearsal.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/progress.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/implicit_actions.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::tests {

// This visits every state of a random world, one by one, with the real clock and the real dice.
class ExhaustiveSearch {
public:
    ExhaustiveSearch(const world::World& world, world::Value players, bool may_leave)
        : may_leave_(may_leave), has_clocks_(!world.timers.empty()) {
        world::State state = world::proof::before_the_start(world, players);
        list_actions(state);
        states_.push_back(state);
        with_any_luck(0, state, *state.present_players().begin(), world::start_if_new);
    }

    // Returns nothing if there are too many states.
    std::optional<world::Verdict> verdict(std::size_t most_states) {
        for (std::size_t at = 1; at < states_.size(); ++at) {
            if (states_.size() > most_states) {
                return std::nullopt;
            }
            expand(at);
        }
        std::set<std::size_t> winnable;
        while (!winning_.empty()) {
            const std::size_t at = winning_.extract(winning_.begin()).value();
            if (winnable.insert(at).second) {
                winning_.insert(sources_[at].begin(), sources_[at].end());
            }
        }
        if (!winnable.contains(0)) {
            return world::Verdict::unwinnable;
        }
        return winnable.size() == states_.size() ? world::Verdict::sound : world::Verdict::dead_end;
    }

private:
    using Aspect = world::Aspect;

    // This is everything that could be typed, whether or not the proof thinks it useful.
    void list_actions(const world::State& state) {
        actions_ = {{"hum"}, {"search"}, {.verb = "say", .text = "friend"}};
        for (const auto& [id, node] : state.world().nodes) {
            actions_.push_back({.verb = "choose", .choice = node.choices.front().id});
        }
        for (const auto& [id, decision] : state.world().decisions) {
            for (const auto& option : decision.options) {
                actions_.push_back({.verb = "choose", .choice = option.id});
            }
        }
        for (const char* direction : {"east", "west", "north"}) {
            actions_.push_back({.verb = "go", .direction = direction});
        }
        objects_.assign(state.present_players().begin(), state.present_players().end());
        for (const char* id : {"t0", "t1", "t2", "tom", "door", "coin", "gem", "pie"}) {
            objects_.push_back(state.find({id}));
        }
        std::erase(objects_, world::none);
        for (const world::Ref thing : objects_) {
            for (const char* verb :
                 {"take", "drop", "use", "eat", "open", "close", "light", "extinguish", "search",
                  "talk", "attack", "lock", "unlock", "buy", "sell", "dial"}) {
                actions_.push_back({verb, thing});
            }
            for (const char* answer : {"12", "034", "34"}) {
                actions_.push_back({.verb = "dial", .thing = thing, .answer = answer});
            }
            for (const world::Ref target : objects_) {
                for (const char* verb : {"use", "give", "put", "attack"}) {
                    actions_.push_back({verb, thing, target});
                }
            }
        }
        std::erase_if(actions_, [&](const world::Action& action) {
            return world::find_verb(action.verb) == nullptr &&
                   !state.world().rules.knows(action.verb);
        });
    }

    // Short waits count from now. The one long deadline is never reached.
    std::size_t visit(const world::State& state) {
        constexpr world::Value period = 6;
        const world::Value time = state.get({Aspect::now});
        std::map<world::Cell, world::Value> key;
        for (const world::Cell& cell : state.changed_cells()) {
            using enum world::Aspect;
            if (!world::is_one_of<seen, liking, listed, dice, hour, missed>(cell.aspect) &&
                !is_for_show(cell.aspect)) {
                key[cell] = state.get(cell) - (is_deadline(cell.aspect) ? time : 0);
            }
        }
        const auto& rules = state.world().rules;
        const bool is_early = std::ranges::any_of(
            rules.matching(world::occasion::after), [&](const world::Rule* rule) {
                return rule->on.time < period && rule->on.time > time;
            });
        key[{Aspect::now}] =
            is_early ? -1 - time
                     : (rules.matching(world::occasion::every).empty() ? 0 : time % period);
        key[{Aspect::away_since}] = std::ssize(state.present_players());
        for (const world::Ref door : state.doors_with_keys()) {
            key[{Aspect::spot, door}] = state.is(Aspect::spot, state[door].key) ? 1 : 0;
        }
        const auto [known, is_new] = numbers_.try_emplace(key, states_.size());
        if (is_new) {
            states_.push_back(state);
        }
        return known->second;
    }

    void with_any_luck(std::size_t at, world::State& state, world::Ref actor,
                       const std::function<void(world::Turn&)>& task) {
        constexpr world::Value throws = 120;
        bool is_lucky = true;
        for (world::Value dice = 0; is_lucky && dice < throws; ++dice) {
            state.set({Aspect::dice}, dice);
            world::Turn turn(state, actor);
            turn.contain([&] { task(turn); });
            is_lucky = state.get({Aspect::dice}) != dice;
            if (turn.ending == world::Turn::Ending::won) {
                winning_.insert(at);
            } else if (!turn.changes().empty()) {
                sources_[visit(state)].insert(at);
            }
            turn.take_back();
        }
    }

    void expand(std::size_t at) {
        world::State state = states_[at];
        for (const world::Ref player : state.present_players()) {
            std::map<world::Ref, bool> is_seen{{world::none, true}};
            for (const world::Ref object : objects_) {
                is_seen[object] = state[object].counted || is_in_sight(state, player, object);
            }
            for (const world::Action& action : actions_) {
                if (action.verb != "buy" && (!is_seen[action.thing] || !is_seen[action.target])) {
                    continue;
                }
                with_any_luck(at, state, player,
                              [&](world::Turn& turn) { std::ignore = carry_out(turn, action); });
            }
        }
        if (has_clocks_) {
            with_any_luck(at, state, world::none, world::pass_second);
        }
        if (may_leave_ && state.present_players().size() == 1) {
            with_any_luck(at, state, world::none, world::release_stranded_keys);
        } else if (may_leave_) {
            // Nobody can count on a player's leaving, so it is no way to win.
            for (const world::Ref leaver : state.present_players()) {
                world::State left = state;
                left.set_played(leaver, false);
                world::Turn turn(left, world::none);
                release_for_good(turn, leaver);
                visit(left);
            }
        }
    }

    bool may_leave_;
    bool has_clocks_;
    std::vector<world::Ref> objects_;
    std::vector<world::Action> actions_;
    std::deque<world::State> states_;
    std::map<std::map<world::Cell, world::Value>, std::size_t> numbers_;
    std::map<std::size_t, std::set<std::size_t>> sources_;
    std::set<std::size_t> winning_;
};

// Returns the verdict for the smallest party for which the world is not sound.
inline std::optional<world::Verdict> verdict_by_search(const world::World& world,
                                                       std::size_t most_states) {
    const auto [least, most] = world.players.value_or(world::PartySize{});
    std::optional verdict = world::Verdict::sound;
    for (world::Value size = least; size <= most && verdict == world::Verdict::sound; ++size) {
        verdict = ExhaustiveSearch(world, size, size > least).verdict(most_states);
    }
    return verdict;
}

}  // namespace stanze::tests
