#include "world/view/questions.hpp"

#include <string>

#include "world/rules/answers.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/words/answers.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

QuestionView view_of_entry(const State& state, Ref player, const Trigger& trigger) {
    const bool has_digits = wants_digits(trigger);
    std::string text = filled_in(state, player, trigger.asks);
    if (text.empty()) {
        text = has_digits
                   ? worded(state, "ask_for_digits"_msg, {.actor = player, .thing = trigger.thing})
                   : worded(state, "ask_for_words"_msg, {.actor = player, .thing = trigger.thing});
    }
    return {.text = std::move(text),
            .entry = has_digits ? "digits" : "text",
            .command = {.verb = verb::answer},
            .cancel = Command{.verb = verb::cancel}};
}

QuestionView view_of_decision(const State& state, Ref player, const Decision& decision) {
    QuestionView view{.text = filled_in(state, player, decision.text)};
    for (const Decision::Option* option : options_listed_for(state, player)) {
        view.options.push_back({filled_in(state, player, option->text),
                                {.verb = verb::choose,
                                 .text = std::to_string(view.options.size() + 1),
                                 .cue = state.world().symbols.name(option->id)}});
    }
    return view;
}

}  // namespace

std::optional<QuestionView> question_for(const State& state, Ref player) {
    if (const Rule* rule = rule_awaiting_answer(state, player)) {
        return view_of_entry(state, player, rule->on);
    }
    const Decision* decision = decision_put_to(state, player);
    return decision != nullptr ? std::optional(view_of_decision(state, player, *decision))
                               : std::nullopt;
}

std::optional<CutsceneView> cutscene_for(const State& state, Ref player) {
    const std::vector<Cell> holding = cutscenes_holding(state, player);
    if (holding.empty()) {
        return std::nullopt;
    }
    CutsceneView view;
    bool has_asked = true;
    for (const Cell& playing : holding) {
        if (can_be_skipped(state, playing)) {
            view.skip = Command{.verb = verb::skip};
            has_asked = has_asked && state.is(Aspect::skipping, player, playing.item);
        }
    }
    view.skipping = view.skip && has_asked;
    return view;
}

}  // namespace stanze::world
