#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/story/machine/machine.hpp"
#include "world/story/play/prose.hpp"

namespace stanze::story {

// A key feeder types a whole line into a story that waits for one key. What the story does with the
// first key says what it wants: a form gets the rest and Enter, a story that ignores it gets a
// space, and one that acts on it gets no more.
class KeyFeeder {
public:
    explicit KeyFeeder(std::u32string line);

    // Call it each time that the story waits. It returns whether it has pressed a key.
    bool feed(Machine& machine, const Prose& prose);

    // What the story does meanwhile will be undone, and is not for the player to see.
    bool is_on_trial() const { return stage_ == Stage::trial; }

private:
    enum class Stage : std::uint8_t { start, first_key, trial, form, done };

    bool judge_first_key(Machine& machine, const Prose& prose);
    bool judge_trial(Machine& machine, const Prose& prose);
    bool press_next(glk::Glk& glk, const Prose& prose);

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
