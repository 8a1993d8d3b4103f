#pragma once

#include <optional>
#include <string>

#include "world/story/glk/glk.hpp"
#include "world/story/zcode/display.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/zscii.hpp"

namespace stanze::story::zcode {

// The keyboard reads lines and keys (§10) from the player or from a file of commands, which it can
// also write. As with Glk, a call that has to wait for the player is to be made again.
class Keyboard {
public:
    struct Input {
        enum class Kind : std::uint8_t { waiting, timed_out, typed };

        Kind kind = Kind::waiting;
        Zscii text;  // It is a line in lower case, or the code of one key.
    };

    Keyboard(glk::Glk& glk, Display& display, const CharacterSet& characters, Effort& effort)
        : glk_(glk), display_(display), characters_(characters), effort_(effort) {}

    // The time is in tenths of a second, and 0 for no limit.
    Input read_line(Word capacity, Word time);
    Input read_key(Word time);

    // These are output stream 4 and input stream 1. Both return false while they wait for a name.
    bool record(bool on) { return use_file(record_, on, glk::FileMode::write); }
    bool replay(bool on) { return use_file(replay_, on, glk::FileMode::read); }

    void reset() { record_ = replay_ = 0; }

    friend void transfer(Serializer& serializer, Keyboard& keyboard) {
        serializer(keyboard.record_, keyboard.replay_);
    }

private:
    std::optional<glk::InputEvent> await(const glk::InputRequest& request, Word time);
    std::optional<std::u32string> next_replayed();
    Input accept_line(const std::u32string& line);
    Input accept_key(Value code);
    bool use_file(glk::Id& stream, bool on, glk::FileMode mode);

    glk::Glk& glk_;
    Display& display_;
    const CharacterSet& characters_;
    Effort& effort_;
    glk::Id record_ = 0;
    glk::Id replay_ = 0;
};

}  // namespace stanze::story::zcode
