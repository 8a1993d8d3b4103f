#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/zcode/dictionary.hpp"
#include "world/story/zcode/processor.hpp"

namespace stanze::story::zcode {
namespace {

// Anything to do with Glk takes as long as several plain instructions.
constexpr std::size_t instructions_for_io = 10;

// The first three globals are what the status line of version 3 shows.
enum StatusGlobal : Word { place, score_or_hours, moves_or_minutes };

enum class OutputStream { display = 1, transcript, table, commands };
enum class SoundEffect : Value { prepare = 1, start, stop, unload };

std::string time_of_day(Value hours, Value minutes) {
    return fmt::format("Time: {}:{:02} {}", ((hours + 11) % 12) + 1, minutes,
                       hours % 24 < 12 ? "am" : "pm");
}

Word abilities_with(char32_t character, const CharacterSet& characters) {
    constexpr Word can_print = 1;
    constexpr Word can_read = 2;
    return glk::is_printable(character) ? can_print | (characters.find(character) ? can_read : 0)
                                        : 0;
}

}  // namespace

void Processor::execute_io(const Instruction& instruction) {
    using enum Operation;
    const Value a = operands_[0];
    const Value b = operands_[1];
    const Value c = operands_[2];
    const Value d = operands_[3];
    effort_.add(instructions_for_io);
    switch (instruction.operation) {
        case print:
            next_ = print_string(next_);
            return;
        case print_ret:
            print_string(next_);
            printer_.print(Zscii{zscii_newline});
            return return_with(1);
        case print_addr:
            print_string(a);
            return;
        case print_paddr:
            print_string(a * header_.packing);
            return;
        case print_obj:
            return printer_.print(name_of(a));
        case print_char:
            return printer_.print(Zscii{as_zscii(a)});
        case print_num:
            return printer_.print(std::to_string(as_signed(a)));
        case new_line:
            return printer_.print(Zscii{zscii_newline});
        case print_unicode:
            return printer_.print_unicode(a);
        case check_unicode:
            return yield(instruction, abilities_with(a, characters_));
        case print_table:
            return printer_.print_rectangle(a, b, instruction.count > 2 ? c : 1, d);
        case output_stream:
            return select_output(instruction);
        case sound_effect:
            return play_sound();

        case split_window:
            return display_.split(a);
        case set_window:
            return display_.select(as_signed(a));
        case erase_window:
            return display_.erase(as_signed(a));
        case erase_line:
            if (a == 1) {
                display_.erase_rest_of_line();
            }
            return;
        case set_cursor:
            return display_.move_cursor({a, b});
        case get_cursor:
            memory_.write<2>(a, display_.cursor().row);
            return memory_.write<2>(a + value_bytes, display_.cursor().column);
        case set_text_style:
            return display_.set_style(a);
        case set_colour:
            return display_.set_colours(true_colour_for(a), true_colour_for(b));
        case set_true_colour:
            return display_.set_colours(a, b);
        case set_font:
            return yield(instruction, display_.set_font(a));
        case show_status:
            return draw_status();

        case read:
            return read_line(instruction);
        case read_char:
            return read_key(instruction);
        case input_stream:
            if (!keyboard_.replay(a == 1)) {
                put_back(instruction);
            }
            return;
        case tokenise:
            return list_words(a, b, c != 0 ? c : header_.dictionary, d != 0);
        case encode_text:
            return encode_word(a + c, b, d);

        case save:
            return save_to_file(instruction);
        case restore:
            return restore_from_file(instruction);
        case save_undo:
            return remember_turn(instruction);
        case restore_undo:
            return take_back_turn(instruction);
        case restart:
            return start_over();
        case quit:
            return glk_.exit();
        default:
            throw Fault(
                fmt::format("ran into an unknown instruction at {:#x}", instruction.address));
    }
}

// Returns the address after it.
Word Processor::print_string(Word address) {
    const Strings::Decoded string = strings_.decode(address);
    printer_.print(string.text);
    return string.end;
}

Zscii Processor::name_of(Word object) const {
    const auto address = objects_.name_of(object);
    return address ? strings_.decode(*address).text : "";
}

std::u32string Processor::object_name(Word object) const {
    try {
        return objects_.contains(object) ? characters_.to_unicode(name_of(object)) : U"";
    } catch (const Fault&) {
        return {};
    }
}

void Processor::draw_status() {
    const Value first = global(score_or_hours);
    const Value second = global(moves_or_minutes);
    const std::string progress =
        header_.shows_time ? time_of_day(first, second)
                           : fmt::format("Score: {}  Moves: {}", as_signed(first), second);
    const Zscii name = objects_.contains(global(place)) ? name_of(global(place)) : "";
    display_.show_status(characters_.to_unicode(name), text::decode(progress));
    effort_.add(display_columns);
}

// A stream's number turns it on, and its negative turns it off.
void Processor::select_output(const Instruction& instruction) {
    const int number = as_signed(operands_[0]);
    const bool on = number > 0;
    bool is_done = true;
    switch (static_cast<OutputStream>(on ? number : -number)) {
        case OutputStream::display:
            printer_.use_display(on);
            break;
        case OutputStream::transcript:
            set_flag(memory_, HeaderFlag::transcript, on);
            is_done = printer_.follow_transcript_flag();
            break;
        case OutputStream::table:
            if (on) {
                printer_.open_table(operands_[1]);
            } else {
                printer_.close_table();
            }
            break;
        case OutputStream::commands:
            is_done = keyboard_.record(on);
            break;
    }
    if (!is_done) {
        put_back(instruction);
    }
}

// Sounds 1 and 2 are bleeps, which no front-end makes. The volume's high byte counts repeats.
void Processor::play_sound() {
    constexpr Word last_bleep = 2;
    constexpr Word endless = 0xFF;
    const Word sound = operands_[0];
    const auto effect = static_cast<SoundEffect>(operands_[1]);
    const Word repeats = header_.version >= 5 ? std::max(operands_[2] >> 8U, 1) : 1;
    glk::SoundChannel& channel = glk_.channels.at(channel_);
    if (effect == SoundEffect::start && sound > last_bleep) {
        const bool is_playing =
            glk_.play(channel, sound, repeats == endless ? glk::Glk::for_ever : repeats);
        sound_routine_ = is_playing && repeats != endless ? operands_[3] : 0;
    } else if ((effect == SoundEffect::stop || effect == SoundEffect::unload) &&
               (sound == 0 || sound == channel.loop.value_or(sound))) {
        channel.loop.reset();
        sound_routine_ = 0;
    }
}

// Only the client knows when a sound ends, so it counts as ended once the player has answered.
void Processor::finish_sound() {
    if (sound_routine_ != 0) {
        enter(std::exchange(sound_routine_, 0), {}, {.purpose = Frame::Purpose::discard});
    }
}

// Players send whole lines. So a line is added to any preloaded text, and always ends with Enter.
void Processor::read_line(const Instruction& instruction) {
    const Value routine = header_.version >= 4 ? operands_[3] : 0;
    LineBuffer buffer(memory_, header_.version, operands_[0]);
    if (header_.version == 3) {
        draw_status();
    }
    const bool is_cancelled = std::exchange(is_read_cancelled_, false);
    Zscii line;
    if (!is_cancelled) {
        line = buffer.preloaded();
        const auto input = keyboard_.read_line(buffer.capacity() - static_cast<Word>(line.size()),
                                               routine != 0 ? operands_[2] : 0);
        if (!has_arrived(input, instruction, routine)) {
            return;
        }
        line += input.text;
    }
    buffer.fill(line);
    if (operands_[1] != 0) {
        list_words(operands_[0], operands_[1], header_.dictionary, false);
    }
    if (header_.version >= 5) {
        yield(instruction, is_cancelled ? 0 : zscii_newline);
    }
    finish_sound();
}

void Processor::read_key(const Instruction& instruction) {
    const Value routine = operands_[2];
    Word code = 0;
    if (!std::exchange(is_read_cancelled_, false)) {
        const auto input = keyboard_.read_key(routine != 0 ? operands_[1] : 0);
        if (!has_arrived(input, instruction, routine)) {
            return;
        }
        code = static_cast<unsigned char>(input.text.front());
    }
    yield(instruction, code);
    finish_sound();
}

// If not, the instruction comes up again: after the wait, or when its interrupt routine returns.
bool Processor::has_arrived(const Keyboard::Input& input, const Instruction& instruction,
                            Value routine) {
    if (input.kind == Keyboard::Input::Kind::typed) {
        return true;
    }
    put_back(instruction);
    if (input.kind == Keyboard::Input::Kind::timed_out) {
        enter(routine, {}, {.purpose = Frame::Purpose::interrupt});
    }
    return false;
}

void Processor::list_words(Word line, Word table, Word dictionary, bool skips_unknown) {
    Dictionary(memory_, strings_, effort_, dictionary)
        .tokenise({memory_, header_.version, line}, table, skips_unknown);
}

void Processor::encode_word(Word from, Word length, Word to) {
    memory_.put(to, strings_.encode(memory_.view(from, length)));
}

}  // namespace stanze::story::zcode
