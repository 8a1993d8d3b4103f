#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "world/story/machine/machine.hpp"
#include "world/story/play/prompt.hpp"
#include "world/story/play/told_event.hpp"
#include "world/story/play/turn_text.hpp"
#include "world/story/play/typing.hpp"

namespace stanze::story {

// Each of these can set a story going. All but the first and the last come from the player.
namespace cause {

struct Start {
    std::uint64_t seed;
};
struct Typed {
    std::string line;
};
struct NamedFile {
    std::string file;
};
struct Declined {};  // The player names no file, or erases what the story has entered.
struct Followed {
    Word link;
};
struct Clicked {
    Word across;
    Word down;
    std::optional<glk::WindowType> type;
};
struct Timer {
    unsigned events;
};

using Any = std::variant<Start, Typed, NamedFile, Declined, Followed, Clicked, Timer>;

}  // namespace cause

// A turn takes one copy from one prompt to the next. It changes nothing but the machine, so a turn
// that is dropped never happened.
class StoryTurn {
public:
    explicit StoryTurn(cause::Any cause) : cause_(std::move(cause)) {}

    const cause::Any& cause() const { return cause_; }

    // Runs a slice on a machine that holds the copy, and returns whether the story waits again. It
    // throws a Fault if the story breaks a rule, or goes past a limit.
    bool advance(Machine& machine);

    // These are for when it has finished.
    bool was_awaited() const { return is_delivered_; }
    Clues clues(const glk::Glk& glk) const;
    Prompt prompt(const Prompt& earlier, const glk::Glk& glk, ShownRoom place) const;
    std::vector<ToldEvent> events(const Prompt& earlier, const Prompt& now,
                                  const glk::Glk& glk) const;

private:
    // Gives the waiting story its next event, and returns whether there was one.
    bool feed(glk::Glk& glk);
    bool deliver(glk::Glk& glk, const std::u32string& line);
    void collect(const glk::Output& output);

    cause::Any cause_;
    bool is_delivered_ = false;
    unsigned timer_events_ = 0;
    std::int64_t instructions_ = 0;
    std::optional<KeyFeeder> keys_;

    TurnText text_;
    glk::Output media_;
};

}  // namespace stanze::story
