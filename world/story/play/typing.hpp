#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/story/base/bytes.hpp"
#include "world/story/machine/machine.hpp"
#include "world/story/play/turn_text.hpp"

// These turn a line that a player has sent into what a story expects from a keyboard.
namespace stanze::story {

// Respells a line for the keyboards that stories were written for: with straight quotes, hyphens
// and three full stops, with accents composed, and with no wide or joined letters.
std::u32string plainly_spelled(std::string_view line);

// Players send lines even when a story waits for a key. One character or a key's name is that key.
std::optional<Word> key_for(const std::u32string& line);

// A key feeder types a whole line into a story that waits for one key. What the story does with the
// first key says what it wants: a form gets the rest and Enter, a story that ignores it gets a
// space, and one that acts on it gets no more.
class KeyFeeder {
public:
    explicit KeyFeeder(std::u32string line);

    // Call it each time that the story waits. It returns whether it has pressed a key.
    bool feed(Machine& machine, const TurnText& printed);

    // What the story does meanwhile will be undone, and is not for the player to see.
    bool is_on_trial() const { return stage_ == Stage::trial; }

private:
    enum class Stage : std::uint8_t { start, first_key, trial, form, done };

    bool judge_first_key(Machine& machine, const TurnText& printed);
    bool judge_trial(Machine& machine, const TurnText& printed);
    bool press_next(glk::Glk& glk, const TurnText& printed);

    std::u32string keys_;  // They end with Enter.
    std::size_t typed_ = 0;
    Stage stage_ = Stage::start;

    // These are from before the last key.
    std::size_t printed_ = 0;
    std::vector<std::u32string> cells_;

    // These are from before the trial.
    Copy copy_;
    std::string state_;
};

}  // namespace stanze::story
