#include "world/verbs/perform.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "world/model/names.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/answers.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/crossings.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/triggers.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/everyday_verbs.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

Tried check_reach(const Turn& turn, const Action& action, const Verb* verb) {
    const State& state = turn.state();
    for (const Ref what : {action.thing, action.target}) {
        if (what == none) {
            continue;
        }
        if (const auto reach = reach_of_goods(turn, action, what)) {
            if (!*reach) {
                return *reach;
            }
            continue;
        }
        if (!is_in_sight(state, turn.actor(), what)) {
            const Ref keeper = absent_keeper_of(state, what);
            return keeper != none ? refuse(held_by_absent, {keeper, what}) : refuse(not_here);
        }
        // Not even a rule lets one player eat what another is holding.
        const Ref carrier = state.carrier_of(what);
        const Verb::Touches touches = verb != nullptr ? verb->touches : Verb::Touches::both;
        const bool is_touched = touches == Verb::Touches::both ||
                                (touches == Verb::Touches::only_the_thing && what != action.target);
        if (state.is_player(carrier) && carrier != turn.actor() && is_touched) {
            return refuse(held_by_another, {carrier, what});
        }
    }
    return {};
}

bool may_borrow(const Turn& turn, const Action& action, const Verb* verb, const Refusal& refusal) {
    return refusal.reason == held_by_absent && refusal.about[1] == action.thing &&
           verb != nullptr && verb->name == verb::take && turn.state().is_among_friends() &&
           turn.state().is_player(turn.actor());
}

Tried check_syntax(const State& state, const Verb& verb, const Action& action) {
    using enum Verb::Syntax;
    const Verb::Syntax syntax = verb.syntax;
    if (syntax == direction && action.direction.empty()) {
        return action.thing == none ? refuse(needs_direction)
                                    : refuse(cannot, {action.thing}, action.verb);
    }
    if (verb.needs_a_thing() && action.thing == none) {
        return refuse(needs_thing, {}, action.verb);
    }
    if (verb.name == verb::give && action.target == none &&
        state[action.thing].kind == Kind::character) {
        return refuse(needs_thing, {}, action.verb);  // "feed the cat"
    }
    const bool begins_a_trade = verb.name == verb::offer && state.is_player(action.thing);
    if (syntax == thing_and_target && action.target == none && !begins_a_trade) {
        return fail(Refusal{needs_target,
                            {action.thing},
                            action.verb,
                            std::string(verb.preposition.empty() ? "in" : verb.preposition)});
    }
    if (syntax == listener_and_speech && action.target == none) {
        return refuse(needs_listener);
    }
    if (verb.is_speech() && action.text.empty()) {
        return refuse(needs_thing, {}, action.verb);
    }
    return {};
}

Tried refuse_unclaimed(const RuleBook& rules, const Action& action) {
    if (!rules.knows(action.verb)) {
        return refuse(unknown_verb, {}, action.verb);
    }
    if (action.thing == none && rules.takes_a_thing(action.verb)) {
        return refuse(needs_thing, {}, action.verb);
    }
    return refuse(nothing_happens);
}

// These take no time, so they leave a question open, and are allowed to a player who is held.
bool is_passive(const Verb* verb) {
    return verb != nullptr &&
           is_among(verb->name,
                    "say,whisper,emote,look,examine,read,inventory,wait,actions,journal,hint,roles,"
                    "score,status,time,who,help,quit,answer,cancel,skip,step back");
}

Tried as_usual(Turn& turn, const Action& action, const Verb* verb) {
    if (verb == nullptr || (verb->name != action.verb && is_answered_apart(action.verb))) {
        return refuse_unclaimed(turn.world().rules, action);
    }
    return check_syntax(turn.state(), *verb, action).and_then([&] {
        if (verb->name == action.verb) {
            return verb->perform(turn, action);
        }
        Action usual = action;
        usual.verb = verb->name;
        return perform(turn, usual);
    });
}

// A password is heard as speech, and then its rule runs.
Tried speak_to_rules(Turn& turn, const Action& action, const Verb& verb) {
    const std::string words = action.answer.value_or(action.text);
    std::vector<const Rule*> passwords = passwords_for(turn.state(), turn.actor(), action.verb);
    std::erase_if(passwords, [&](const Rule* rule) {  // It will hear them under the usual verb.
        return verb.name != action.verb && std::ranges::count(rule->on.verbs, verb.name) > 0;
    });
    if (!is_password(turn.state(), turn.actor(), passwords, words)) {
        if (auto tried = offer_to_rules(turn, action, Answers::are_spoken)) {
            return std::move(*tried);
        }
    }
    Action spoken = action;
    spoken.text = action.text.empty() ? words : action.text;
    Tried tried = as_usual(turn, spoken, &verb);
    if (tried) {
        hear_password(turn, passwords, words);
    }
    return tried;
}

// Puzzles are for players: what an NPC's mind does sets off no rule.
Tried by_rule_or_as_usual(Turn& turn, const Action& action, const Verb* verb) {
    if (!turn.state().is_player(turn.actor())) {
        return verb != nullptr && !verb->npcs_may(turn.state(), action)
                   ? refuse(not_for_npcs, {}, action.verb)
                   : as_usual(turn, action, verb);
    }
    if (turn.world().rules.has_answers() && verb != nullptr && verb->is_speech() &&
        (action.answer || !action.text.empty() || action.thing == none)) {
        return speak_to_rules(turn, action, *verb);
    }
    auto tried = offer_to_rules(turn, action, Answers::are_given);
    return tried ? std::move(*tried) : as_usual(turn, action, verb);
}

Tried across_regions(Turn& turn, const Action& action, const Verb* verb) {
    if (turn.world().regions.empty() || (verb != nullptr && verb->works_from_afar) ||
        is_passive(verb)) {
        return by_rule_or_as_usual(turn, action, verb);
    }
    const std::size_t crossed_before = turn.crossed.size();
    const auto gets_there = cross_on_the_way(turn, action);
    if (!gets_there || !*gets_there) {
        return gets_there ? Tried{} : fail(gets_there.error());
    }
    if (turn.crossed.size() == crossed_before) {
        return by_rule_or_as_usual(turn, action, verb);
    }
    // A trap may have taken away what the player was going for.
    const Tried tried = check_reach(turn, action, verb).and_then([&] {
        return by_rule_or_as_usual(turn, action, verb);
    });
    // The proof takes a refusal to have changed nothing.
    return turn.state().oracle() != nullptr ? Tried{} : tried;
}

Tried within_reach(Turn& turn, const Action& action, const Verb* verb,
                   Tried (*go_on)(Turn&, const Action&, const Verb*)) {
    if (verb == nullptr && is_for_crew(turn.state(), turn.actor(), action)) {
        return command_crew(turn, action);  // An order may carry further than sight does.
    }
    if (action.thing == none && is_word_for_repeating(action.verb)) {
        return refuse(nothing_to_repeat);
    }
    if (Tried reach = check_reach(turn, action, verb); !reach) {
        if (may_borrow(turn, action, verb, reach.error())) {
            return borrow(turn, reach.error().about[0], action.thing);
        }
        return reach;
    }
    return go_on(turn, action, verb);
}

// No rule runs for a player who is held, so what only a rule could show has to wait.
Tried while_held(Turn& turn, const Action& action, const Verb* verb, Tried refusal) {
    if (!is_passive(verb) ||
        (action.thing != none && !turn.world().rules.matching(action.verb, action.thing).empty())) {
        return refusal;
    }
    return within_reach(turn, action, verb, as_usual);
}

bool is_about_close_up(const State& state, const Action& action, const Verb* verb, Ref panel) {
    const auto is_part = [&](Ref what) {
        return what != none && (what == panel || state.is_within(what, panel));
    };
    const bool looks_elsewhere = verb != nullptr && verb->name == verb::examine;
    return is_part(action.thing) || is_part(action.target) ||
           (is_passive(verb) && !looks_elsewhere);
}

// What the player was attending to is put away first, so that a rule can bring it up again.
Tried turning_away(Turn& turn, const Action& action, const Verb* verb) {
    const State& state = turn.state();
    const Cell close_up{Aspect::close_up, turn.actor()};
    const Cell answering{Aspect::answering, turn.actor()};
    const auto panel = static_cast<Ref>(state.peek(close_up));
    const Value question = state.peek(answering);
    if (panel == none && question == 0) {
        return within_reach(turn, action, verb, across_regions);
    }
    if (panel != none && !is_about_close_up(state, action, verb, panel)) {
        turn.set(close_up, index_of(none));
    }
    if (!is_passive(verb) || action.answer) {
        turn.set(answering, 0);
    }
    Tried tried = within_reach(turn, action, verb, across_regions);
    if (!tried) {
        turn.set(close_up, index_of(panel));
        turn.set(answering, question);
    }
    return tried;
}

// Returns the action with its answer in place, if it is "answer TEXT" and a rule is meant.
std::optional<Action> as_answer_to_rule(const Turn& turn, const Action& action) {
    if (action.verb != verb::answer || (!action.answer && action.text.empty())) {
        return std::nullopt;
    }
    const std::string answer = action.answer.value_or(action.text);
    const Rule* rule =
        action.thing == none ? rule_awaiting_answer(turn.state(), turn.actor()) : nullptr;
    if (rule != nullptr) {
        return Action{.verb = rule->on.verbs.front(),
                      .thing = rule->on.thing,
                      .target = rule->on.target,
                      .answer = answer};
    }
    if (turn.world().rules.with_answers(verb::answer).empty()) {
        return std::nullopt;
    }
    Action answered = action;
    answered.answer = answer;
    return answered;
}

Tried unless_held(Turn& turn, const Action& action) {
    const Verb* verb = find_verb(action.verb);
    const bool is_spoken = verb != nullptr && verb->is_speech();
    turn.has_secret = turn.has_secret || (action.answer && !is_spoken);
    if (verb != nullptr && verb->name == verb::choose && turn.state().is_player(turn.actor())) {
        if (auto tried = choose_option(turn, action)) {
            return std::move(*tried);
        }
    }
    if (Tried free = check_not_held(turn.state(), turn.actor()); !free) {
        return while_held(turn, action, verb, std::move(free));
    }
    return turning_away(turn, action, verb);
}

}  // namespace

Tried perform(Turn& turn, const Action& action) {
    const std::optional<Action> answered = as_answer_to_rule(turn, action);
    return unless_held(turn, answered ? *answered : action);
}

}  // namespace stanze::world
