#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/matching/sentence.hpp"
#include "world/parser/clause.hpp"

// These functions are for answers that come without a verb: when asked for, or as speech.
namespace stanze::world {

// Reads a line as the answer to the question that waits for the player, unless it is a command.
std::optional<Reading> read_entry(const State& state, Ref actor, const ClauseReader& reader,
                                  const Sentence& sentence, const ParsedInput& input);

// Reads a line that is no command as said aloud, if it is a password that works here.
std::optional<Action> read_bare_password(const State& state, Ref actor, std::string_view line);

// Returns "friend" for "friend to the door" or "the word is friend", if something here has a
// password.
std::optional<std::string> password_in(const State& state, Ref actor, const std::string& words);

// Says whether a question waits for the player's entry, and the line is its right answer.
bool is_awaited_answer(const State& state, Ref actor, std::string_view line);

// Says whether others must not learn what was typed. It errs on the safe side, since a code that is
// typed in the wrong room, or after a slip of the finger, is still the code.
bool may_give_an_answer(const State& state, Ref actor, const ParsedInput& input);

// The line was not understood. If it is like "type 1492 on safe", the rule's command is suggested.
void suggest_an_entry(const State& state, Ref actor, std::string_view line, Refusal& refusal);

}  // namespace stanze::world
