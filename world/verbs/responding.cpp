#include "world/rules/answers.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/verbs/families.hpp"
#include "world/verbs/perform.hpp"

namespace stanze::world::families {
namespace {

// One that a rule has asked for never gets here, since perform() hands it to that rule.
Tried answer_as_choice(Turn& turn, const Action& action) {
    return perform(turn, {.verb = verb::choose, .text = action.answer.value_or(action.text)});
}

Tried cancel_question(Turn& turn, const Action& /*action*/) {
    if (rule_awaiting_answer(turn.state(), turn.actor()) == nullptr) {
        return refuse(nothing_to_cancel);
    }
    turn.set({Aspect::answering, turn.actor()}, 0);
    turn.note(happening::Cancelled{});
    return {};
}

Tried skip_cutscene(Turn& turn, const Action& /*action*/) {
    return ask_to_skip(turn);
}

Tried read_thing(Turn& turn, const Action& action) {
    Action look = action;
    look.verb = verb::examine;
    return perform(turn, look);
}

Tried step_back(Turn& turn, const Action& /*action*/) {
    const Ref thing = turn.state().peek_ref(Aspect::close_up, turn.actor());
    if (thing == none) {
        return refuse(no_close_up);
    }
    turn.set({Aspect::close_up, turn.actor()}, index_of(none));
    turn.note(happening::SteppedBack{thing});
    return {};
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
     .icon = "read", .group = "Respond", .usage = "read THING"},
    {.name = verb::step_back, .near_synonyms = "step away,stand back,look away,stop reading",
     .perform = step_back, .npcs_may = never, .moves = no_moves, .group = "Respond"},
    {.name = verb::answer, .syntax = Syntax::maybe_words,
     .perform = answer_as_choice, .npcs_may = never,
     .moves = {.order = 241, .add_once = add_options},
     .group = "Respond", .usage = "answer TEXT"},
    {.name = verb::cancel, .near_synonyms = "never mind",
     .perform = cancel_question, .npcs_may = never, .moves = no_moves, .group = "Respond"},
    {.name = verb::skip, .perform = skip_cutscene, .npcs_may = never, .moves = no_moves,
     .group = "Respond"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> responding = responding_rows;

}  // namespace stanze::world::families
