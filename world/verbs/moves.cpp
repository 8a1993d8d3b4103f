#include "world/verbs/moves.hpp"

#include <algorithm>

#include "world/model/names.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

// The bare move only asks for the answer, so the proof also gives a right one and a wrong one.
void add_move_of_rule(MoveList& list, const Rule& rule, Action action) {
    list.add_as_it_is(action);
    if (list.is_for_proof && !rule.on.answers.empty()) {
        for (const std::string& answer : {rule.on.answers.front(), std::string("no idea")}) {
            if (action.verb == verb::say) {
                action.text = answer;
            } else {
                action.answer = answer;
            }
            list.add_as_it_is(action);
        }
    }
}

void add_moves_of_rules(MoveList& list, Ref thing) {
    if (list.state[thing].kind != Kind::room) {
        for (const Rule* rule : list.state.world().rules.about(thing)) {
            for (const std::string& verb : rule->on.verbs) {
                add_move_of_rule(list, *rule, {verb, thing, rule->on.target});
            }
        }
    }
}

// A rule that names no thing may answer to any.
void add_moves_of_general_rules(MoveList& list) {
    const RuleBook& rules = list.state.world().rules;
    for (const Rule* rule : rules.about(none)) {
        for (const std::string& verb : rule->on.verbs) {
            add_move_of_rule(list, *rule, {verb});
            if (rule->on.target == none && !rules.takes_a_thing(verb)) {
                continue;
            }
            for (const Ref thing : list.subjects) {
                if (list.state[thing].kind != Kind::room) {
                    add_move_of_rule(list, *rule,
                                     {verb, list.state.kind_of(thing), rule->on.target});
                }
            }
        }
    }
}

using VerbMoves = std::pair<std::string_view, Moves>;

std::vector<VerbMoves> moves_in_order() {
    std::vector<VerbMoves> all{{"", Moves{.order = 200, .add_for = add_moves_of_rules}},
                               {"", Moves{.order = 220,
                                          .add_once = add_moves_of_general_rules,
                                          .ignores_plain_things = true}}};
    for (const Verb& verb : verbs()) {
        all.emplace_back(verb.name, verb.moves);
    }
    std::ranges::stable_sort(all, {}, [](const VerbMoves& any) { return any.second.order.value; });
    return all;
}

void add_moves_with(MoveList& list, const Moves& moves, Ref subject) {
    if (moves.with_each != nullptr && moves.with_each(list.state[subject])) {
        list.add({.thing = subject});
    }
    if (moves.add_for != nullptr) {
        moves.add_for(list, subject);
    }
}

struct Counts {
    bool one = true;
    bool all = false;
};

// Every way of splitting a purse among rooms and players would be too much for the proof. It parts
// with counted things only where some condition can tell that it has.
Counts counts_to_try(const State& state, const Action& action, bool is_for_proof) {
    const bool only_moves_them = is_among(action.verb, "take,drop,put,give");
    if (!only_moves_them || !is_for_proof) {
        return {.all = only_moves_them};
    }
    const Counted& counted = *state[action.thing].counted;
    const auto is_watched = [&](auto&& counts) {
        return std::ranges::any_of(counted.watched, counts);
    };
    if (action.verb == verb::take) {
        return {.one = counted.fewer_may_help, .all = true};
    }
    if (action.verb == verb::give) {
        return {.one = !state.is_player(action.target), .all = state.is_player(action.target)};
    }
    if (action.verb == verb::put) {
        return {.one = is_watched([&](Ref holder) {
                    return holder == action.target || state.world().is_room(holder);
                })};
    }
    return {.one = counted.fewer_may_help ||
                   is_watched([&](Ref holder) { return state.world().is_room(holder); }),
            .all = counted.none_may_help};
}

}  // namespace

MoveList::MoveList(const State& state, std::span<const Ref> scope, std::span<const Ref> subjects,
                   std::size_t most_receivers)
    : state(state), subjects(subjects), scope_(scope) {
    std::size_t count = 0;
    std::ranges::copy_if(scope, std::back_inserter(receivers), [&](Ref ref) {
        return !state[ref].likes.empty() || (is_receiver(state, ref) && ++count <= most_receivers);
    });
}

bool MoveList::is_in_scope(Ref ref) const {
    if (!state[ref].counted) {
        return std::ranges::binary_search(scope_, ref);
    }
    return std::ranges::any_of(scope_, [&](Ref other) { return state.kind_of(other) == ref; });
}

void MoveList::add(Action action) {
    if (action.verb.empty()) {
        action.verb = verb_;
    }
    action.target = state.kind_of(action.target);
    if (action.thing == none || !state[action.thing].counted) {
        add_as_it_is(std::move(action));
        return;
    }
    const auto [one, all] = counts_to_try(state, action, is_for_proof);
    if (one) {
        add_as_it_is(action);
    }
    if (all) {
        action.count = every_one;
        add_as_it_is(std::move(action));
    }
}

void MoveList::add_as_it_is(Action action) {
    if ((action.target == none || is_in_scope(action.target)) &&
        added_
            .emplace(action.verb, action.thing, action.target,
                     action.direction + action.text + action.answer.value_or(""), action.choice,
                     action.count)
            .second) {
        actions_.push_back(std::move(action));
    }
}

std::vector<Action> MoveList::gather(bool (*is_wanted)(const Moves&)) && {
    static const std::vector<VerbMoves> all = moves_in_order();
    for (const Ref subject : subjects) {
        for (const auto& [verb, moves] : all) {
            verb_ = verb;
            if (is_wanted == nullptr || is_wanted(moves)) {
                add_moves_with(*this, moves, state.kind_of(subject));
            }
        }
    }
    for (const auto& [verb, moves] : all) {
        verb_ = verb;
        if (moves.add_once != nullptr && (is_wanted == nullptr || is_wanted(moves))) {
            moves.add_once(*this);
        }
    }
    return std::move(actions_);
}

std::vector<Action> moves_for_proof(const State& state, std::span<const Ref> scope) {
    MoveList list(state, scope, scope, scope.size());
    list.is_for_proof = true;
    return std::move(list).gather();
}

std::set<Ref> things_that_moves_need(const State& state) {
    std::vector<Ref> all(state.world().entities.size());
    std::ranges::generate(all, [next = 0U]() mutable { return ref_at(next++); });
    std::set<Ref> needed;
    for (const Action& move : MoveList(state, all, all, all.size()).gather([](const Moves& moves) {
             return !moves.ignores_plain_things;
         })) {
        needed.insert({move.thing, move.target});
    }
    for (const Ref thing : state.world().counted_things) {
        needed.insert(thing);
        needed.insert(state[thing].counted->supplied.begin(), state[thing].counted->supplied.end());
    }
    needed.insert(state.shopkeepers().begin(), state.shopkeepers().end());
    return needed;
}

bool is_receiver(const State& state, Ref ref) {
    return state[ref].takes_things() || state.is_player(ref);
}

}  // namespace stanze::world
