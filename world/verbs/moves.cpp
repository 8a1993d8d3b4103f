#include "world/verbs/moves.hpp"

#include <algorithm>

#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

void add_moves_of_rules(MoveList& list, Ref thing) {
    if (list.state[thing].kind != Kind::room) {
        for (const Rule* rule : list.state.world().rules.about(thing)) {
            for (const std::string& verb : rule->on.verbs) {
                list.add({verb, thing, rule->on.target});
            }
        }
    }
}

// A rule that names no thing may answer to any.
void add_moves_of_general_rules(MoveList& list) {
    const RuleBook& rules = list.state.world().rules;
    for (const Rule* rule : rules.about(none)) {
        for (const std::string& verb : rule->on.verbs) {
            list.add({verb});
            if (rule->on.target == none && !rules.takes_a_thing(verb)) {
                continue;
            }
            for (const Ref thing : list.subjects) {
                if (list.state[thing].kind != Kind::room) {
                    list.add({verb, thing, rule->on.target});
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

}  // namespace

MoveList::MoveList(const State& state, std::span<const Ref> scope, std::span<const Ref> subjects,
                   std::size_t most_receivers)
    : state(state), subjects(subjects), scope_(scope) {
    std::size_t count = 0;
    std::ranges::copy_if(scope, std::back_inserter(receivers), [&](Ref ref) {
        return !state[ref].likes.empty() || (is_receiver(state, ref) && ++count <= most_receivers);
    });
}

void MoveList::add(Action action) {
    if (action.verb.empty()) {
        action.verb = verb_;
    }
    if ((action.target == none || std::ranges::binary_search(scope_, action.target)) &&
        added_
            .emplace(action.verb, action.thing, action.target, action.direction + action.text,
                     action.choice)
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
                add_moves_with(*this, moves, subject);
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
    return needed;
}

bool is_receiver(const State& state, Ref ref) {
    return state[ref].takes_things() || state.is_player(ref);
}

}  // namespace stanze::world
