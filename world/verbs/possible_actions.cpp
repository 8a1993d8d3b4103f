#include "world/verbs/possible_actions.hpp"

#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/implicit_actions.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/perform.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t subjects_on_a_page = 50;
constexpr std::size_t pairs_on_a_page = 500;
constexpr std::size_t most_things_to_borrow = 20;

// One word for each rule is enough.
bool is_worth_listing(const State& state, Ref player, const Action& action,
                      bool changes_something) {
    const auto rules = state.world().rules.matching(action.verb, action.thing, action.target);
    if (!rules.empty()) {
        if (is_secret(state, player, action) ||
            (action.thing != none && action.thing == action.target)) {
            return false;
        }
        return std::ranges::any_of(rules, [&](const Rule* rule) {
            return (rule->on.verbs.front() == action.verb || rule->on.thing != action.thing) &&
                   (rule->on.thing == action.thing || changes_something);
        });
    }
    const Verb* verb = verb_named(action.verb);
    return verb == nullptr || verb->is_worth_listing == nullptr ||
           verb->is_worth_listing(state, player, action);
}

bool is_possible(State& state, Ref player, const Action& action,
                 Tried (*attempt)(Turn&, const Action&)) {
    constexpr std::size_t work_of_a_trial = 40;
    state.count_work(work_of_a_trial);
    Turn trial(state, player);
    bool works = false;
    trial.contain([&] { works = attempt(trial, action).has_value(); });
    const bool changes_something =
        trial.ending != Turn::Ending::open ||
        std::ranges::any_of(trial.changes(), [](const Turn::Change& change) {
            return !is_of_walking(change.cell.aspect);
        });
    trial.take_back();
    return works && is_worth_listing(state, player, action, changes_something);
}

std::vector<Ref> scope_around(const State& state, Ref player) {
    std::vector<Ref> scope = all_in_sight(state, player);
    scope.push_back(state.place_of(player));
    std::ranges::stable_sort(scope);  // It is nearly in order, which a merge makes use of.
    return scope;
}

std::vector<Action> possible_answers(const State& state, Ref player) {
    std::vector<Action> answers;
    for (const Decision::Option* option : options_listed_for(state, player)) {
        answers.push_back({.verb = verb::choose, .choice = option->id});
    }
    if (!answers.empty()) {
        return answers;  // Numbers belong to the decision for now.
    }
    const std::vector<const Choice*> offered = choices_on_offer(state, player);
    for (const Choice* choice : offered) {
        if (number_listed_for(state, player, choice->id) > 0) {
            answers.push_back({.verb = verb::choose, .choice = choice->id});
        }
    }
    if (answers.size() < offered.size()) {
        answers.push_back({verb::choose});
    }
    return answers;
}

}  // namespace

// A built-in verb has its usual meaning whenever the secret rule would not take it.
bool is_secret(const State& state, Ref player, const Action& action) {
    const bool is_built_in = verb_named(action.verb) != nullptr;
    return action.answer ||
           std::ranges::any_of(
               state.world().rules.matching(action.verb, action.thing, action.target),
               [&](const Rule* rule) {
                   if (!rule->is_secret_with(action.verb)) {
                       return false;
                   }
                   return (!is_built_in && rule->on.thing == action.thing) ||
                          action.verb == verb::say ||
                          (is_live(state, player, *rule) &&
                           may_hold(state, player, rule->conditions));
               });
}

// Players take no room on a page, and the first page has what the author gave a part to play.
ActionPage action_page_of(const State& state, Ref player, std::size_t page) {
    ActionPage action_page{.scope = scope_around(state, player)};
    std::vector<Ref> others;
    for (const Ref ref : action_page.scope) {
        if (!state.world().is_room(ref) && !state.is_player(ref)) {
            others.push_back(ref);
        } else if (page == 1 && action_page.subjects.size() <= subjects_on_a_page) {
            action_page.subjects.push_back(ref);
        }
    }
    if (others.size() > subjects_on_a_page) {
        action_page.pages = (others.size() + subjects_on_a_page - 1) / subjects_on_a_page;
        std::ranges::stable_partition(others, [&](Ref ref) {
            return state[ref].kind == Kind::character || !state.world().rules.about(ref).empty();
        });
    }
    if (page <= action_page.pages) {
        const auto rest = std::span(others).subspan((page - 1) * subjects_on_a_page);
        std::ranges::copy(rest.first(std::min(rest.size(), subjects_on_a_page)),
                          std::back_inserter(action_page.subjects));
    }
    std::ranges::sort(action_page.subjects);
    const auto portable = static_cast<std::size_t>(std::ranges::count_if(
        action_page.subjects, [&](Ref ref) { return is_portable(state[ref]); }));
    action_page.most_receivers = pairs_on_a_page / std::max<std::size_t>(portable, 1);
    std::size_t receivers = 0;
    action_page.has_more_receivers = std::ranges::any_of(action_page.scope, [&](Ref ref) {
        return is_receiver(state, ref) && ++receivers > action_page.most_receivers;
    });
    return action_page;
}

std::vector<Action> moves_on(const State& state, const ActionPage& action_page) {
    return MoveList(state, action_page.scope, action_page.subjects, action_page.most_receivers)
        .gather();
}

std::vector<Action> possible_among(State& state, Ref player, std::span<const Action> moves) {
    std::vector<Action> possible = possible_answers(state, player);
    for (const Action& action : moves) {
        if (is_possible(state, player, action, perform)) {
            possible.push_back(action);
        }
    }
    std::vector<Ref> kept =
        state.is_among_friends() ? things_kept_by_absent(state) : std::vector<Ref>{};
    kept.resize(std::min(kept.size(), most_things_to_borrow));
    for (const Ref thing : kept) {
        if (const Action take{verb::take, state.kind_of(thing)};
            is_possible(state, player, take, perform)) {
            possible.push_back(take);
        }
    }
    for (const Ref member : crew_of(state, player)) {
        if (state.is_at(member, state.place_of(player))) {
            possible.push_back({order_verb, member});
        }
    }
    return possible;
}

std::vector<Action> possible_actions(State& state, Ref player, Ref thing) {
    std::vector<Action> possible{{verb::examine, state.kind_of(thing)}};
    const std::vector<Ref> scope = scope_around(state, player);
    for (Action& action : MoveList(state, scope, std::span(&thing, 1), 0).gather()) {
        const bool is_about_it = action.thing == (thing == player ? none : state.kind_of(thing)) &&
                                 action.target == none && action.direction.empty() &&
                                 action.verb != verb::examine;
        const Verb* verb = verb_named(action.verb);
        const Verb::InMenu offered = verb != nullptr && verb->in_menu != nullptr
                                         ? verb->in_menu(state, thing)
                                         : Verb::InMenu::if_it_works;
        if (is_about_it && offered != Verb::InMenu::never &&
            (offered == Verb::InMenu::always
                 ? !is_secret(state, player, action)
                 : is_possible(state, player, action, carry_out_in_earnest))) {
            possible.push_back(std::move(action));
        }
    }
    if (!why_no_order(state, player, thing)) {
        possible.push_back({order_verb, thing});
    } else if (state[thing].intercom && !crew_of(state, player).empty()) {
        possible.push_back({crew_verb});
    }
    return possible;
}

}  // namespace stanze::world
