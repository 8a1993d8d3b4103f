#pragma once

#include "world/words/stock_text.hpp"

namespace stanze::world {

// These tell of timers, questions and cut-scenes.
// clang-format off
inline constexpr StockText stock_texts_of_rules[] = {
    {"how_to_skip", R"((Type "skip" to skip this scene.))"},
    {"wait_to_skip", "The scene will be skipped once these players ask too: {list}."},
    {"wait_to_skip.others", R"({Actor} would like to skip this scene. Type "skip" to agree.)"},
    {"ask_for_digits", "What is the code?", "{thing}"},
    {"ask_for_words", "What is your answer?", "{thing}"},
    {"cancel", "You leave it for now."},
    {"step_back", "You step back.", "{thing}"},
    {"decide", "You choose: {choice}"},
    {"decide.others", "{Actor} chooses: {choice}"},
    {"wrong_answer", "That is not the right answer."},
    {"nothing_to_cancel", "There is nothing to cancel."},
    {"no_close_up", "You have nothing to step back from."},
    {"must_decide", "You have a decision to make first. Answer with its number."},
    {"no_such_option", "That is not one of the choices on offer now."},
    {"in_a_cutscene", "You can only watch and talk until this scene is over."},
    {"skip_or_wait", R"(You can only watch and talk until this scene is over. Type "skip" to skip it.)"},
    {"nothing_to_skip", "There is nothing to skip."},
    {"cannot_skip", "This scene cannot be skipped now."},
    {"scene_waits", "The scene waits for another player's decision. You can play on meanwhile."},
    {"blocked", "You can't get past {thing}."},
};
// clang-format on

}  // namespace stanze::world
