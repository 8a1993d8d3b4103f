#include "world/rules/answers.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/verbs/families.hpp"
#include "world/verbs/perform.hpp"

namespace stanze::world::families {
namespace {

Tried step_back(Turn& turn, const Action& /*action*/) {
    const Ref thing = turn.state().peek_ref(Aspect::close_up, turn.actor());
    if (thing == none) {
        return refuse(no_close_up);
    }
    turn.set({Aspect::close_up, turn.actor()}, index_of(none));
    turn.note(happening::SteppedBack{thing});
    return {};
}

// The world's own rules may have a use for the verb, as in "skip stone".
Tried refuse_for_want_of(const Turn& turn, const Action& action, Refusal::Reason nothing) {
    if (has_to_decide(turn.state(), turn.actor())) {
        return refuse(must_decide);
    }
    const bool lacks_thing = action.text.empty() && turn.world().rules.takes_a_thing(action.verb);
    return refuse(lacks_thing ? needs_thing : nothing, {}, action.verb);
}

// One that a rule has asked for never gets here, since perform() hands it to that rule.
Tried answer_as_choice(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (rule_awaiting_answer(state, turn.actor()) != nullptr) {
        turn.note(happening::Report::question);
        return {};
    }
    if (current_node(state, turn.actor()) == nullptr &&
        decision_put_to(state, turn.actor()) == nullptr &&
        !turn.world().rules.knows(verb::choose)) {
        return refuse_for_want_of(turn, action, nothing_to_answer);
    }
    return perform(turn, {.verb = verb::choose, .text = action.answer.value_or(action.text)});
}

Tried drop_question(Turn& turn) {
    turn.set({Aspect::answering, turn.actor()}, 0);
    turn.note(happening::Cancelled{});
    return {};
}

Tried cancel_question(Turn& turn, const Action& action) {
    if (rule_awaiting_answer(turn.state(), turn.actor()) != nullptr) {
        return drop_question(turn);
    }
    return turn.state().peek_ref(Aspect::close_up, turn.actor()) != none
               ? step_back(turn, action)
               : refuse_for_want_of(turn, action, nothing_to_cancel);
}

Tried skip_cutscene(Turn& turn, const Action& action) {
    if (!cutscenes_holding(turn.state(), turn.actor()).empty()) {
        return ask_to_skip(turn);
    }
    return rule_awaiting_answer(turn.state(), turn.actor()) != nullptr
               ? drop_question(turn)
               : refuse_for_want_of(turn, action, nothing_to_skip);
}

Tried read_thing(Turn& turn, const Action& action) {
    Action look = action;
    look.verb = verb::examine;
    return perform(turn, look);
}

void add_reading(MoveList& list, Ref thing) {
    const auto& close_up = list.state[thing].close_up;
    if (!list.is_for_proof && close_up && !close_up->pages.empty()) {
        list.add({.thing = thing});
    }
}

// Menus list the options that are on offer in a way of their own.
void add_options(MoveList& list) {
    if (list.is_for_proof) {
        for (const auto& [id, decision] : list.state.world().decisions) {
            for (const Decision::Option& option : decision.options) {
                list.add({.verb = verb::choose, .choice = option.id});
            }
        }
    }
}

// clang-format off
constexpr Verb responding_rows[] = {
    {.name = verb::read, .syntax = Syntax::thing, .has_pages = true,
     .touches = Verb::Touches::neither, .works_from_afar = true,
     .perform = read_thing, .npcs_may = always,
     .moves = {.order = 5, .add_for = add_reading, .ignores_plain_things = true},
     .icon = "read", .group = "Respond"},
    {.name = verb::step_back,
     .perform = step_back, .npcs_may = never, .moves = no_moves, .group = "Respond"},
    {.name = verb::answer, .syntax = Syntax::maybe_words,
     .perform = answer_as_choice, .npcs_may = never,
     .moves = {.order = 241, .add_once = add_options},
     .icon = "answer", .group = "Respond"},
    {.name = verb::cancel,
     .perform = cancel_question, .npcs_may = never, .moves = no_moves, .group = "Respond"},
    {.name = verb::skip, .perform = skip_cutscene, .npcs_may = never, .moves = no_moves,
     .group = "Respond"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> responding = responding_rows;

}  // namespace stanze::world::families
