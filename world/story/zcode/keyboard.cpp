#include "world/story/zcode/keyboard.hpp"

#include <charconv>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story::zcode {
namespace {

using Kind = Keyboard::Input::Kind;

constexpr Word milliseconds_in_a_tenth = 100;

// In a file of commands a key has a line to itself. Enter leaves that empty, and any key but an
// ASCII character is given by its code, as in "[129]".
std::string line_for_key(Value code) {
    if (code == zscii_newline) {
        return "";
    }
    return code >= ' ' && code <= '~' ? std::string(1, static_cast<char>(code))
                                      : fmt::format("[{}]", code);
}

Value key_in_line(const std::u32string& line, const CharacterSet& characters) {
    if (line.empty()) {
        return zscii_newline;
    }
    Value code = characters.code_of_key(line.front());
    if (line.starts_with('[')) {
        const std::string digits = text::encode(line.substr(1));
        std::from_chars(digits.data(), digits.data() + digits.size(), code);
    }
    return code;
}

}  // namespace

Keyboard::Input Keyboard::read_line(Word capacity, Word time) {
    if (const auto replayed = next_replayed()) {
        const std::u32string line = replayed->substr(0, capacity);
        display_.print(line + U'\n', false);
        return accept_line(line);
    }
    const auto event = await({glk::InputRequest::Kind::line, true, capacity}, time);
    if (event && event->type == glk::InputEvent::Type::line) {
        return accept_line(event->line);
    }
    return {event ? Kind::timed_out : Kind::waiting};
}

Keyboard::Input Keyboard::read_key(Word time) {
    if (const auto replayed = next_replayed()) {
        return accept_key(key_in_line(*replayed, characters_));
    }
    const auto event = await({glk::InputRequest::Kind::key, true}, time);
    if (event && event->type == glk::InputEvent::Type::key) {
        return accept_key(characters_.code_of_key(event->first));
    }
    return {event ? Kind::timed_out : Kind::waiting};
}

std::optional<glk::InputEvent> Keyboard::await(const glk::InputRequest& request, Word time) {
    auto event = glk_.select();
    display_.selected().request = event ? glk::InputRequest{} : request;
    glk_.timer_milliseconds = event ? 0 : time * milliseconds_in_a_tenth;
    return event;
}

// At the end of the file, the player takes over again.
std::optional<std::u32string> Keyboard::next_replayed() {
    glk::Stream* stream = glk_.streams.all.find(replay_);
    if (stream == nullptr) {
        return std::nullopt;
    }
    auto character = glk_.streams.get(*stream);
    if (!character) {
        replay(false);
        return std::nullopt;
    }
    std::u32string line;
    for (; character && *character != '\n'; character = glk_.streams.get(*stream)) {
        effort_.add(1);
        if (glk::is_printable(*character) && line.size() < limits::line_characters) {
            line += *character;
        }
    }
    return line;
}

Keyboard::Input Keyboard::accept_line(const std::u32string& line) {
    display_.settle();
    glk_.streams.put(record_, line + U'\n');
    return {Kind::typed, characters_.to_zscii(glk::lower_case(line))};
}

Keyboard::Input Keyboard::accept_key(Value code) {
    display_.settle();
    glk_.streams.put(record_, text::decode(line_for_key(code)) + U'\n');
    return {Kind::typed, {as_zscii(code)}};
}

bool Keyboard::use_file(glk::Id& stream, bool on, glk::FileMode mode) {
    if (!on) {
        glk_.streams.close(std::exchange(stream, 0));
    } else if (stream == 0) {
        const auto name = glk_.ask_for_file(glk::FileUsage::input_record, mode);
        if (!name) {
            return false;
        }
        if (!name->empty()) {
            stream = glk_.streams.open_file({.name = *name, .is_text = true}, mode, 0, true);
        }
    }
    return true;
}

}  // namespace stanze::story::zcode
