#include "world/story/zcode/header.hpp"

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/zcode/display.hpp"

namespace stanze::story::zcode {
namespace {

constexpr std::size_t largest_story_bytes = 512 * limits::kibibyte;
constexpr std::size_t serial_number_bytes = 6;

namespace field {
constexpr Word flags1 = 0x01;
constexpr Word release = 0x02;
constexpr Word first_instruction = 0x06;
constexpr Word dictionary = 0x08;
constexpr Word objects = 0x0A;
constexpr Word globals = 0x0C;
constexpr Word static_memory = 0x0E;
constexpr Word flags2 = 0x10;
constexpr Word serial_number = 0x12;
constexpr Word abbreviations = 0x18;
constexpr Word length = 0x1A;
constexpr Word checksum = 0x1C;
constexpr Word interpreter = 0x1E;
constexpr Word interpreter_version = 0x1F;
constexpr Word rows = 0x20;
constexpr Word columns = 0x21;
constexpr Word width = 0x22;
constexpr Word height = 0x24;
constexpr Word font_width = 0x26;
constexpr Word font_height = 0x27;
constexpr Word background = 0x2C;
constexpr Word foreground = 0x2D;
constexpr Word standard = 0x32;
constexpr Word alphabets = 0x34;
constexpr Word extension = 0x36;
}  // namespace field

// Flags 1 in version 3, and then in later versions.
constexpr Word shows_time = 0x02;
constexpr Word lacks_status_line = 0x10;
constexpr Word can_split = 0x20;
constexpr Word has_variable_pitch = 0x40;
constexpr Word has_colours = 0x01;
constexpr Word has_bold_italic_and_fixed = 0x1C;
constexpr Word has_timed_input = 0x80;

// Flags 2. The interpreter clears what it cannot give.
constexpr Word wants_pictures = 0x08;
constexpr Word wants_mouse = 0x20;
constexpr Word wants_sounds = 0x80;
constexpr Word wants_menus = 0x100;

// Of Infocom's machines, the DECSystem-20 is the one from which stories expect only plain text.
constexpr Word dec_system_20 = 1;
constexpr Word standard_1_1 = 0x0101;
constexpr Word black = 2;
constexpr Word white = 9;

// It reads 0 past the end of the file.
Word value_at(std::string_view file, Word address) {
    return address + value_bytes <= file.size() ? load_number<2>(&file[address]) : 0;
}

Word packing_of(Word version) {
    switch (version) {
        case 3:
            return 2;
        case 4:
        case 5:
            return 4;
        case 8:
            return 8;
        case 1:
        case 2:
        case 6:
        case 7:
            throw Fault(fmt::format(
                "is for version {} of the Z-machine; Stanze plays versions 3, 4, 5 and 8",
                version));
        default:
            throw Fault(fmt::format("is damaged: the Z-machine has no version {}", version));
    }
}

// Early stories give neither a length nor a checksum, and some tools leave the checksum out.
bool has_right_checksum(std::string_view file, Word length) {
    if (length > file.size()) {
        throw Fault(fmt::format("is cut short: its header says {} bytes, and it has {}", length,
                                file.size()));
    }
    Value sum = 0;
    for (Word address = header_bytes; address < length; ++address) {
        sum += static_cast<unsigned char>(file[address]);
    }
    const Word expected = value_at(file, field::checksum);
    if (length != 0 && expected != 0 && sum != expected) {
        throw Fault("is damaged: its checksum is wrong");
    }
    return length == 0 || sum == expected;
}

// The extension starts with its number of entries.
Word unicode_table_of(std::string_view file) {
    constexpr Word entry = 3;
    const Word extension = value_at(file, field::extension);
    return extension != 0 && value_at(file, extension) >= entry
               ? value_at(file, extension + (entry * value_bytes))
               : 0;
}

// Its entries from the fourth on are flags for version 6, and the true default colours.
void fill_in_extension(Memory& memory, const Header& header) {
    const Word extension = value_at(header.image, field::extension);
    const Word entries = extension != 0 ? value_at(header.image, extension) : 0;
    Word entry = 4;
    for (const Value value : {Value{0}, true_colour_for(white), true_colour_for(black)}) {
        const Word address = extension + (entry * value_bytes);
        if (entry++ <= entries && address + value_bytes <= header.dynamic_bytes) {
            memory.write<2>(address, value);
        }
    }
}

void check_addresses(const Header& header) {
    if (header.dynamic_bytes < header_bytes || header.dynamic_bytes > header.image.size()) {
        throw Fault(fmt::format("is damaged: it cannot have {} bytes of dynamic memory",
                                header.dynamic_bytes));
    }
    for (const Word address : {header.first_instruction, header.dictionary, header.objects,
                               header.globals, header.abbreviations}) {
        if (address >= header.image.size()) {
            throw Fault("is damaged: its header points past its end");
        }
    }
}

}  // namespace

Header read_header(std::string_view file) {
    if (file.size() < header_bytes) {
        throw Fault(fmt::format("is cut short: a header takes {} bytes, and it has {}",
                                header_bytes, file.size()));
    }
    const Word version = static_cast<unsigned char>(file.front());
    const Word packing = packing_of(version);
    Header header{
        .image = file.substr(0, largest_story_bytes),
        .version = version,
        .packing = packing,
        .first_instruction = value_at(file, field::first_instruction),
        .dynamic_bytes = value_at(file, field::static_memory),
        .dictionary = value_at(file, field::dictionary),
        .objects = value_at(file, field::objects),
        .globals = value_at(file, field::globals),
        .abbreviations = value_at(file, field::abbreviations),
        .alphabets = version >= 5 ? value_at(file, field::alphabets) : 0,
        .unicode_table = version >= 5 ? unicode_table_of(file) : 0,
        .shows_time = (load_number<1>(&file[field::flags1]) & shows_time) != 0,
        .is_verified = has_right_checksum(file, value_at(file, field::length) * packing),
    };
    header.identity.append(file.substr(field::release, value_bytes))
        .append(file.substr(field::serial_number, serial_number_bytes))
        .append(file.substr(field::checksum, value_bytes));
    check_addresses(header);
    return header;
}

void introduce_interpreter(Memory& memory, const Header& header, bool has_sounds) {
    memory.write<2>(field::standard, standard_1_1);
    if (header.version == 3) {
        const Word flags = memory.read<1>(field::flags1) & ~lacks_status_line;
        memory.write<1>(field::flags1, flags | can_split | has_variable_pitch);
        return;
    }
    memory.write<1>(field::flags1, has_bold_italic_and_fixed | has_timed_input |
                                       (header.version >= 5 ? has_colours : 0));
    memory.write<1>(field::interpreter, dec_system_20);
    memory.write<1>(field::interpreter_version, 'A');
    memory.write<1>(field::rows, display_rows);
    memory.write<1>(field::columns, display_columns);
    if (header.version == 4) {
        return;
    }
    const Word lacking =
        wants_pictures | wants_mouse | wants_menus | (has_sounds ? 0 : wants_sounds);
    memory.write<2>(field::flags2, memory.read<2>(field::flags2) & ~lacking);
    memory.write<2>(field::width, display_columns);
    memory.write<2>(field::height, display_rows);
    memory.write<1>(field::font_width, 1);
    memory.write<1>(field::font_height, 1);
    memory.write<1>(field::background, black);
    memory.write<1>(field::foreground, white);
    fill_in_extension(memory, header);
}

bool is_on(const Memory& memory, HeaderFlag which) {
    return (memory.read<2>(field::flags2) & static_cast<Word>(which)) != 0;
}

void set_flag(Memory& memory, HeaderFlag which, bool on) {
    const Word flags = memory.read<2>(field::flags2);
    const auto bit = static_cast<Word>(which);
    memory.write<2>(field::flags2, on ? flags | bit : flags & ~bit);
}

}  // namespace stanze::story::zcode
