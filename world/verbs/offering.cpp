#include "world/verbs/offering.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/everyday.hpp"
#include "world/verbs/implicit_actions.hpp"
#include "world/verbs/perform.hpp"
#include "world/verbs/possible_actions.hpp"
#include "world/verbs/related_rules.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

bool is_a_character(const State& state, Ref ref) {
    return ref != none && state[ref].kind == Kind::character;
}

Ref only_other_character(const Turn& turn) {
    const auto others = filtered(turn.state().maybe_characters_at(turn.room()), [&](Ref ref) {
        return is_a_character(turn.state(), ref) && !turn.state().is_player(ref);
    });
    return others.size() == 1 && others.front() != turn.actor() ? others.front() : none;
}

// Returns how a rule has the thing handed to the other, whether or not its conditions hold.
std::optional<Action> handing_by_rule(const Turn& turn, Ref thing, Ref to) {
    for (const std::string verb : {verb::give, verb::offer, verb::use}) {
        const auto is_for_them = [&](const Rule* rule) {
            return rule->on.target == to || (verb == verb::give && rule->on.thing == thing);
        };
        if (turn.state().is_player(turn.actor()) &&
            std::ranges::any_of(turn.world().rules.matching(verb, thing, to), is_for_them)) {
            return Action{verb, thing, to};
        }
    }
    return std::nullopt;
}

// Says whether a rule would answer the action, and leave the thing where it is.
bool answers_and_leaves_it(Turn& turn, const Action& action) {
    bool is_answered = false;
    const auto changes =
        turn.dry_run([](const Turn& /*trial*/, const happening::Any& /*happening*/) {},
                     [&](Turn& trial) {
                         const Tried tried = perform(trial, action);
                         is_answered = tried || tried.error().reason == authored;
                     });
    return is_answered && std::ranges::none_of(changes, [&](const Turn::Change& change) {
               const Cell& cell = change.cell;
               return cell.aspect == Aspect::amount
                          ? cell.item == index_of(action.thing)
                          : cell.subject == action.thing &&
                                is_one_of<Aspect::place, Aspect::worn>(cell.aspect);
           });
}

std::optional<Action> question_about(const Turn& turn, Ref thing, Ref speaker) {
    const State& state = turn.state();
    for (const Topic& topic : state[speaker].topics) {
        const auto named = std::ranges::find_if(topic.phrases, [&](const Words& phrase) {
            return is_as_good(fit_of(state[thing], phrase), Fit::noun);
        });
        if (named != topic.phrases.end() && state.is_player(turn.actor()) &&
            may_hold(state, turn.actor(), topic.conditions)) {
            return Action{.verb = verb::ask, .thing = speaker, .text = joined(*named)};
        }
    }
    return std::nullopt;
}

std::optional<Action> if_open_to(const Turn& turn, std::optional<Action> action) {
    return action && is_taken_by_rule(turn, *action) &&
                   !is_secret(turn.state(), turn.actor(), *action)
               ? action
               : std::nullopt;
}

bool is_edible(const State& state, Ref thing) {
    return state[thing].nourishment || is_of_sort(state, thing, "food");
}

// Returns the action by which the eater would take the food, if it would.
std::optional<Action> feeding_of(const Turn& turn, Ref food, Ref eater, const EverydayVerb& verb) {
    if (auto by_rule = in_words_of_a_rule(turn, {"feed", food, eater}, verb);
        by_rule && is_taken_by_rule(turn, *by_rule)) {
        return by_rule;
    }
    if (auto by_rule = if_open_to(turn, handing_by_rule(turn, food, eater))) {
        return by_rule;
    }
    const State& state = turn.state();
    const bool is_welcome = std::ranges::count(state[eater].likes, food) > 0 ||
                            (state.is_player(eater) && is_edible(state, food));
    return is_welcome ? std::optional(Action{verb::give, food, eater}) : std::nullopt;
}

Tried only_as_a_whole(const Turn& turn, Action action) {
    action.is_part = false;
    const Ref thing = action.thing;
    return give_answer(turn, {.text = "only_whole"_msg, .thing = thing, .is_refusal = true},
                       std::move(action));
}

// The player has named only the eater.
Tried feed_what_is_plain(Turn& turn, Ref eater, const EverydayVerb& verb) {
    const State& state = turn.state();
    std::vector<Action> meals;
    std::optional<Action> gift;
    Ref spurned = none;
    for (const Ref held : things_showing(state, turn.actor())) {
        const Ref thing = state.kind_of(held);
        if (auto feeding = feeding_of(turn, thing, eater, verb)) {
            if (is_edible(state, thing) || find_everyday_verb(state, feeding->verb) == &verb) {
                meals.push_back(std::move(*feeding));
            } else if (!state.is(Aspect::worn, thing)) {
                gift = std::move(feeding);
            }
        } else if (is_edible(state, thing)) {
            spurned = thing;
        }
    }
    if (meals.size() > 1) {
        return refuse(needs_thing, {}, "feed");
    }
    if (meals.empty()) {
        return give_answer(turn,
                           {.text = verb.text,
                            .what = spurned == none ? "none" : "food",
                            .thing = eater,
                            .target = spurned,
                            .is_refusal = true},
                           gift);
    }
    const Action& meal = meals.front();
    const bool is_much = state[meal.thing].nourishment.value_or(Nourishment{}).count > 1;
    return is_much && !is_taken_by_rule(turn, meal) ? only_as_a_whole(turn, meal)
                                                    : with_first_steps(turn, meal);
}

}  // namespace

Tried show_thing(Turn& turn, Action action, const EverydayVerb& verb) {
    const State& state = turn.state();
    if (is_a_character(state, action.thing) && !is_a_character(state, action.target)) {
        if (action.target == none) {
            return refuse(needs_thing, {}, action.verb);
        }
        std::swap(action.thing, action.target);
    }
    action.target = action.target == none ? only_other_character(turn) : action.target;
    if (const auto by_rule = if_open_to(turn, in_words_of_a_rule(turn, action, verb))) {
        return with_first_steps(turn, *by_rule);
    }
    if (action.target == turn.actor()) {
        return with_first_steps(turn, {verb::examine, action.thing});
    }
    const auto handing =
        action.target != none ? handing_by_rule(turn, action.thing, action.target) : std::nullopt;
    if (handing && answers_and_leaves_it(turn, *handing)) {
        return with_first_steps(turn, *handing);
    }
    const auto instead = if_open_to(turn, handing);
    const Tried shown = give_answer(turn,
                                    {.text = verb.text,
                                     .for_others = verb.for_others,
                                     .for_person = verb.for_person,
                                     .verb = verb.name,
                                     .what = action.target == none ? "none" : "person",
                                     .thing = action.thing,
                                     .target = action.target},
                                    instead);
    const auto question = action.target != none && !instead
                              ? question_about(turn, action.thing, action.target)
                              : std::nullopt;
    return question ? with_first_steps(turn, *question) : shown;
}

Tried feed(Turn& turn, Action action, const EverydayVerb& verb) {
    const State& state = turn.state();
    if (action.target == none) {
        return is_portable(state[action.thing]) && is_edible(state, action.thing)
                   ? fail(Refusal{needs_target, {action.thing}, action.verb, "to"})
                   : feed_what_is_plain(turn, action.thing, verb);
    }
    if (is_portable(state[action.target]) &&
        (!is_portable(state[action.thing]) || action.preposition == "with")) {
        std::swap(action.thing, action.target);
    }
    auto feeding = feeding_of(turn, action.thing, action.target, verb);
    if (!feeding) {
        // A rule whose conditions fail may say why.
        feeding = handing_by_rule(turn, action.thing, action.target);
        if (!feeding || !answers_and_leaves_it(turn, *feeding)) {
            return give_answer(turn, {.text = verb.text,
                                      .what = "food",
                                      .thing = action.target,
                                      .target = action.thing,
                                      .is_refusal = true});
        }
    }
    feeding->count = action.count;
    feeding->from = action.from;
    return action.is_part && !handing_by_rule(turn, action.thing, action.target) &&
                   !is_taken_by_rule(turn, *feeding)
               ? only_as_a_whole(turn, *feeding)
               : with_first_steps(turn, *feeding);
}

std::optional<Tried> refuse_whole_for_part(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Verb* verb = is_answered_apart(action.verb) ? nullptr : find_verb(action.verb);
    const bool parts_with_it =
        verb != nullptr && (is_among(verb->name, "give,drop,put,sell,offer") ||
                            (verb->name == verb::use && action.target != none));
    if (!parts_with_it || !is_portable(state[action.thing]) || is_taken_by_rule(turn, action) ||
        (verb->name == verb::give && action.target == none) ||
        is_taken_by_rule(turn, {std::string(verb->name), action.thing, action.target}) ||
        (action.target != none &&
         if_open_to(turn, handing_by_rule(turn, action.thing, action.target)))) {
        return std::nullopt;
    }
    return only_as_a_whole(turn, action);
}

}  // namespace stanze::world
