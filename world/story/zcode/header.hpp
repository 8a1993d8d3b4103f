#pragma once

#include <string>
#include <string_view>

#include "world/story/base/memory.hpp"
#include "world/story/zcode/value.hpp"

namespace stanze::story::zcode {

inline constexpr Word header_bytes = 64;

// This is what the first bytes of a story file say (§11). A story cannot change any of it.
struct Header {
    std::string_view image;
    Word version = 0;
    Word packing = 0;  // It is the unit of a routine's or a string's address.
    Word first_instruction = 0;
    Word dynamic_bytes = 0;
    Word dictionary = 0;
    Word objects = 0;
    Word globals = 0;
    Word abbreviations = 0;
    Word alphabets = 0;  // Each of these two is 0 for the usual tables.
    Word unicode_table = 0;
    bool shows_time = false;
    bool is_verified = false;
    std::string identity;  // It is the release, serial number and checksum, as a save holds them.
};

// A file that cannot be played is a Fault.
Header read_header(std::string_view file);

// Fills in the fields by which a story learns what its interpreter can do.
void introduce_interpreter(Memory& memory, const Header& header, bool has_sounds);

// A story sets these bits of "Flags 2" as it runs. They outlast restart, restore and undo.
enum class HeaderFlag : Word { transcript = 1, fixed_pitch = 2 };

bool is_on(const Memory& memory, HeaderFlag which);
void set_flag(Memory& memory, HeaderFlag which, bool on);

}  // namespace stanze::story::zcode
