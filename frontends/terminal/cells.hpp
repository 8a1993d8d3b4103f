#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agents/client/styled_lines.hpp"

// These functions lay text out for a terminal, where a character is 0, 1 or 2 columns wide.
namespace stanze::terminal {

enum class Style : std::uint8_t {
    plain,
    heading,
    faint,
    typed,
    speech,
    whisper,
    movement,
    refusal,
    notice,
    triumph,
    picture,  // It is white on black, whatever the theme.
    bar,
};

struct StyledLine {
    std::u32string text;
    Style style = Style::plain;
    std::vector<agents::Emphasis> emphases;  // There is one for each character, or none.
};

// Call this first, since the widths are the C library's.
void use_utf8_locale();

std::u32string displayable(std::string_view text);
int width_of(std::u32string_view text);

// Returns as much of the text as fits, with an ellipsis if that is not all.
std::u32string clipped(std::u32string_view text, int width);

struct TypedLine {
    std::u32string text;
    int cursor = 0;
};

// Returns the part around the cursor that fits, and the cursor's column in it.
TypedLine around_cursor(std::string_view before, std::string_view after, int width);

// Lines break at spaces where there are any. Those after the first are indented.
std::vector<std::u32string> wrapped(std::u32string_view text, int width, int indent);
std::vector<StyledLine> wrapped(const StyledLine& line, int width, int indent);

}  // namespace stanze::terminal
