#include "world/story/glulx/glk/calls.hpp"

#include <fmt/core.h>

#include "world/story/glk/keys.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

constexpr Word on_the_stack = 0xFFFFFFFF;
constexpr Word effort_of_a_call = 10;
constexpr Word effort_of_a_character = 4;

// Putting marks in order takes time by the square of their number.
constexpr Word longest_text_to_normalise = 10'000;

// A client cannot say when a sound has ended, nor set its volume.
Word gestalt(Word selector, Word detail) {
    enum Selector : std::uint8_t {
        version,
        key_input,
        line_input,
        character_output,
        mouse_input,
        draws_images = 7,
        sound_volume = 9,
        sound_notification,
        line_terminator_key = 19,
        all_of_sound = 21,
        draws_scaled_images = 24
    };
    constexpr Word exactly = 2;
    const auto type = static_cast<glk::WindowType>(detail);
    switch (selector) {
        case version:
            return 0x00000706;
        case key_input:
            return Word{glk::is_printable(detail) ||
                        (detail >= glk::keys::f12 && detail != glk::keys::unknown)};
        case line_input:
            return Word{glk::is_printable(detail)};
        case character_output:
            return glk::is_printable(detail) || detail == '\n' ? exactly : 0;
        case mouse_input:
            return Word{type == glk::WindowType::grid || type == glk::WindowType::graphics};
        case draws_images:
        case draws_scaled_images:
            return Word{type == glk::WindowType::buffer || type == glk::WindowType::graphics};
        case sound_volume:
        case sound_notification:
        case all_of_sound:
        case line_terminator_key:
            return 0;
        default:
            return Word{selector < draws_scaled_images || selector == gargoyle_text};
    }
}

Word transform(const Call& call, Word address, Word capacity, Word length, auto change) {
    const std::u32string changed = change(call.array(address, std::min(length, capacity), true));
    call.fill(address, std::u32string_view(changed).substr(0, capacity), true);
    return static_cast<Word>(changed.size());
}

Word normalise(const Call& call, Word address, Word capacity, Word length, auto change) {
    if (length > longest_text_to_normalise) {
        throw Fault("asked to normalise too long a text");
    }
    call.meter.spend(std::uint64_t{length} * length / 16);
    return transform(call, address, capacity, length, change);
}

void add_text_calls(CallTable& table) {
    table.add(0xA0,
              [](const Call&, std::uint8_t letter) { return glk::latin1_lower_case(letter); });
    table.add(0xA1,
              [](const Call&, std::uint8_t letter) { return glk::latin1_upper_case(letter); });
    table.add(0x120, [](const Call& call, Word address, Word capacity, Word length) {
        return transform(call, address, capacity, length, glk::lower_case);
    });
    table.add(0x121, [](const Call& call, Word address, Word capacity, Word length) {
        return transform(call, address, capacity, length, glk::upper_case);
    });
    table.add(0x122, [](const Call& call, Word address, Word capacity, Word length, bool lowers) {
        return transform(call, address, capacity, length,
                         [&](std::u32string_view text) { return glk::title_case(text, lowers); });
    });
    table.add(0x123, [](const Call& call, Word address, Word capacity, Word length) {
        return normalise(call, address, capacity, length, glk::decomposed);
    });
    table.add(0x124, [](const Call& call, Word address, Word capacity, Word length) {
        return normalise(call, address, capacity, length, glk::composed);
    });
}

CallTable make_table() {
    CallTable table;
    table.add(0x01, [](const Call& call) { call.glk.exit(); });
    table.add(0x02, [](const Call&) {});  // set_interrupt_handler
    table.add(0x03, [](const Call&) {});  // tick
    table.add(0x04,
              [](const Call&, Word selector, Word detail) { return gestalt(selector, detail); });
    table.add(0x05, [](const Call& call, Word selector, Word detail, Word glyphs, Word length) {
        if (constexpr Word character_output = 3; selector == character_output && length > 0) {
            call.give(glyphs, {Word{gestalt(selector, detail) != 0}});
        }
        return gestalt(selector, detail);
    });
    for (const auto add : {add_text_calls, add_window_calls, add_stream_calls, add_event_calls,
                           add_picture_calls, add_sound_calls, add_clock_calls}) {
        add(table);
    }
    return table;
}

}  // namespace

void Call::give(Word reference, std::initializer_list<Word> values) const {
    for (Word offset = 0; const Word value : values) {
        if (reference == on_the_stack) {
            stack.push(value);
        } else if (reference != 0) {
            memory.write<4>(reference + std::exchange(offset, offset + 4), value);
        }
    }
}

void Call::take(Word reference, std::span<Word> values) const {
    for (Word offset = 0; Word & value : values) {
        value = reference == on_the_stack
                    ? stack.pop()
                    : memory.read<4>(reference + std::exchange(offset, offset + 4));
    }
}

std::u32string Call::array(Word address, Word length, bool is_unicode) const {
    meter.spend(std::uint64_t{length} * effort_of_a_character);
    std::u32string text;
    for (Word index = 0; index < length; ++index) {
        text += static_cast<char32_t>(is_unicode ? memory.read<4>(address + (4 * index))
                                                 : memory.read<1>(address + index));
    }
    return text;
}

void Call::fill(Word address, std::u32string_view text, bool is_unicode) const {
    for (Word index = 0; index < text.size(); ++index) {
        if (is_unicode) {
            memory.write<4>(address + (4 * index), text[index]);
        } else {
            memory.write<1>(address + index, glk::as_latin1(text[index]));
        }
    }
}

std::u32string Call::string(Word address) const {
    const Word type = memory.read<1>(address);
    if (type != 0xE0 && type != 0xE2) {
        throw Fault("gave Glk what is no plain string");
    }
    const Word unit = type == 0xE2 ? 4 : 1;
    std::u32string text;
    while (const Word character =
               unit == 4 ? memory.read<4>(address += 4) : memory.read<1>(++address)) {
        meter.spend(effort_of_a_character);
        text += static_cast<char32_t>(character);
    }
    return text;
}

Word dispatch(Word selector, const Call& call) {
    static const CallTable table = make_table();
    const CallTable::Entry entry = table.find(selector);
    if (entry == nullptr) {
        throw Fault(fmt::format("called the unknown Glk function {:#x}", selector));
    }
    call.meter.spend(effort_of_a_call);
    return entry(call);
}

}  // namespace stanze::story::glulx
