#pragma once

#include <string_view>
#include <vector>

#include "world/story/glk/glk.hpp"
#include "world/story/zcode/display.hpp"
#include "world/story/zcode/effort.hpp"
#include "world/story/zcode/zscii.hpp"

namespace stanze::story::zcode {

// The printer sends text to the display, the transcript or a table: output streams 1 to 3 (§7).
class Printer {
public:
    Printer(Memory& memory, glk::Glk& glk, Display& display, const CharacterSet& characters,
            Effort& effort)
        : memory_(memory), glk_(glk), display_(display), characters_(characters), effort_(effort) {}

    void print(std::string_view zscii);
    void print_unicode(char32_t character);

    // Prints rows of characters from memory, each below the last, skipping some bytes between them.
    void print_rectangle(Word address, Word width, Word height, Word skipped);

    void use_display(bool on) { state_.uses_display = on; }

    // While a table is open, all text goes into the latest one and nowhere else.
    void open_table(Word address);
    void close_table();

    // Starts or stops the transcript as the header's flag says. The first start asks the player
    // for a file, and returns false until they have answered.
    bool follow_transcript_flag();

    void reset() { state_ = {}; }
    void restart() { state_ = {.transcript = state_.transcript}; }

    friend void transfer(Serializer& serializer, Printer& printer) {
        serializer(printer.state_.uses_display, printer.state_.transcript, printer.state_.tables);
    }

private:
    struct Table {
        Word address = 0;
        Word length = 0;

        friend void transfer(Serializer& serializer, Table& table) {
            serializer(table.address, table.length);
        }
    };

    struct State {
        bool uses_display = true;
        glk::Id transcript = 0;  // Once open, it stays so.
        std::vector<Table> tables;
    };

    void show(std::u32string_view text);

    Memory& memory_;
    glk::Glk& glk_;
    Display& display_;
    const CharacterSet& characters_;
    Effort& effort_;
    State state_;
};

}  // namespace stanze::story::zcode
