#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/story/base/memory.hpp"
#include "world/story/glk/glk.hpp"
#include "world/story/machine/dice.hpp"

namespace stanze::story {

// This keeps the last few states that a player can go back to. Copies of it share their bytes.
struct Undo {
    using State = std::shared_ptr<const std::string>;

    std::map<std::uint64_t, State> states;  // Later states have higher numbers.

    void push(std::string state);

    // Returns null if there is none.
    State pop();
};

// A copy is the whole state of one player's story. It is cheap to copy, and goes into the data
// folder: a snapshot starts with its format's number, and every earlier format must still load.
struct Copy {
    std::string snapshot;  // It is empty before the story has started.
    Undo undo;
    glk::Files files;
};

// A machine runs a story. One serves all players, a copy at a time, so that they share its image
// and its decoded code, and a player who waits costs only what their copy differs by.
class Machine {
public:
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    virtual ~Machine() = default;

    // Goes to the story's beginning, for a player who has these files.
    void start(glk::Files files, std::uint64_t seed);

    // A copy can be taken out between any two calls of `run`.
    void load(const Copy& copy);
    Copy copy();

    // Returns the memory and the processor without Glk, to tell whether the story has changed.
    std::string state();

    // Runs until the story waits or about so many instructions are done, and returns how many were.
    // Slow ones count as several. After a Fault, only `start` or `load` may follow.
    virtual std::int64_t run(std::int64_t budget) = 0;

    // Says whether the bytes are a Quetzal save of this very story.
    virtual bool accepts_save(std::string_view quetzal) const = 0;

    // The room finder uses these, and none of them faults. An object's parent is 0 if it has none,
    // and nothing is returned for what is no object. A name is the compiler's, and may be empty.
    virtual std::vector<Word> globals() const = 0;
    virtual std::optional<Word> parent_of(Word object) const = 0;
    virtual std::u32string object_name(Word object) const = 0;

    glk::Glk& glk() { return glk_; }

protected:
    Machine(Memory memory, const Blorb& resources);

    // Sets up all but the members below, which are as new when it is called.
    virtual void boot() = 0;

    // Transfers all that it takes to go on, beside the members below.
    virtual void transfer_processor(Serializer& serializer) = 0;

    Memory memory_;
    glk::Glk glk_;
    Dice dice_;
    Undo undo_;

private:
    void transfer_all(Serializer& serializer);
};

}  // namespace stanze::story
