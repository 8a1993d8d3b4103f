#include "world/story/zcode/printer.hpp"

#include "world/story/base/fault.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story::zcode {
namespace {

constexpr std::size_t most_open_tables = 16;
constexpr std::size_t instructions_to_show_a_character = 4;

}  // namespace

void Printer::print(std::string_view zscii) {
    effort_.add(zscii.size());
    if (state_.tables.empty()) {
        show(characters_.to_unicode(zscii));
        return;
    }
    Table& table = state_.tables.back();
    for (const unsigned char code : zscii) {
        if (code != 0) {
            memory_.write<1>(table.address + value_bytes + table.length++, code);
        }
    }
}

void Printer::print_unicode(char32_t character) {
    const std::u32string text(1, glk::is_printable(character) ? character : U'?');
    if (state_.tables.empty()) {
        show(text);
    } else {
        print(characters_.to_zscii(text));
    }
}

void Printer::print_rectangle(Word address, Word width, Word height, Word skipped) {
    const Display::Cursor corner = display_.cursor();
    for (Word row = 0; row < height; ++row, address += width + skipped) {
        effort_.add(1);
        if (!display_.is_upper_selected() || !state_.tables.empty()) {
            print(Zscii(row > 0 ? 1 : 0, zscii_newline));
        } else if (corner.row + row > display_rows) {
            return;
        } else if (row > 0) {
            display_.move_cursor({corner.row + row, corner.column});
        }
        print(memory_.view(address, width));
    }
}

void Printer::open_table(Word address) {
    if (state_.tables.size() >= most_open_tables) {
        throw Fault("printed into too many tables at once");
    }
    state_.tables.push_back({address});
}

void Printer::close_table() {
    if (!state_.tables.empty()) {
        memory_.write<2>(state_.tables.back().address, state_.tables.back().length);
        state_.tables.pop_back();
    }
}

bool Printer::follow_transcript_flag() {
    if (is_on(memory_, HeaderFlag::transcript) && state_.transcript == 0) {
        const auto name = glk_.ask_for_file(glk::FileUsage::transcript, glk::FileMode::append);
        if (!name) {
            return false;
        }
        if (!name->empty()) {
            state_.transcript = glk_.streams.open_file({.name = *name, .is_text = true},
                                                       glk::FileMode::append, 0, true);
        }
        set_flag(memory_, HeaderFlag::transcript, state_.transcript != 0);
    }
    display_.lower().echo = is_on(memory_, HeaderFlag::transcript) ? state_.transcript : 0;
    return true;
}

void Printer::show(std::u32string_view text) {
    effort_.add(text.size() * instructions_to_show_a_character);
    if (state_.uses_display) {
        display_.print(text, is_on(memory_, HeaderFlag::fixed_pitch));
    } else {
        glk_.streams.put(display_.selected().echo, text);
    }
}

}  // namespace stanze::story::zcode
