#pragma once

#include <cstdint>
#include <optional>

#include "world/matching/choice_matching.hpp"
#include "world/model/names.hpp"
#include "world/rules/action.hpp"
#include "world/rules/refusal.hpp"
#include "world/words/idiom.hpp"

// These functions read what players type to characters, and to decisions, when they are not
// thinking of commands.
namespace stanze::world {

// The first says whether the player has a dialogue's choices or a decision's options to pick from.
bool is_choosing_an_answer(const State& state, Ref player);
Ref dialogue_partner(const State& state, Ref player);  // It may be none.

// Finds the choice that a sentence clearly means. One word is too little if a topic has it too.
std::optional<Action> choice_meant(const State& state, Ref player, const Idiom& idiom,
                                   const Utterance& said, Evidence least = Evidence::plain);
// Does the same among those that the character's dialogue would begin with.
std::optional<Action> opening_choice_meant(const State& state, Ref player, Ref character,
                                           const Idiom& idiom, const Utterance& said,
                                           Evidence least);
bool is_like_an_opening_choice(const State& state, Ref player, Ref character, const Idiom& idiom,
                               const Utterance& said);

// Asks which choice is meant: if the sentence turns one round, if it is like some, or anyway.
enum class Query : std::uint8_t { if_contrary, if_like, anyway };
std::optional<Refusal> doubt_about_choice(const State& state, Ref player, const Idiom& idiom,
                                          const Utterance& said, Query query);

// The game has asked whether the player means one line. Returns what "yes", "that one" or "no" then
// stands for.
std::optional<std::string> line_confirmed(const State& state, const std::string& meant,
                                          std::string_view line);

// Finds the choice that is meant by "2", "two", "goodbye", or some of its own words.
std::optional<Action> answer_in_conversation(const State& state, Ref player, WordSpan typed);

// Returns "choose 2 (Goodbye.)", which means those words whatever their number has become.
std::string spelt_out(const State& state, Ref player, Symbol choice);

struct SpeltChoice {
    Action action;
    std::string_view rest;
};

// Reads that, or a line of the list typed in full. Its full stops start no further commands.
std::optional<SpeltChoice> read_spelt_choice(const State& state, Ref player, std::string_view line,
                                             bool starts_command);

// When nobody is named, one here who knows the topic is meant, or else the last one addressed.
Ref likely_listener(const State& state, Ref player, WordSpan topic, Ref last_addressed);

}  // namespace stanze::world
