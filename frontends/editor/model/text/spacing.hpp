#pragma once

#include <string_view>
#include <vector>

// These functions examine a gap, which is the white space and comments between two values.
namespace stanze::editor::spacing {

// This stands for the file's own line ending in what an edit adds. No file can hold it.
inline constexpr char new_line = '\0';

std::vector<std::string_view> comments_in(std::string_view gap);
std::size_t comma_in(std::string_view gap);

// Returns the gap's first line, if that holds a comment and ends within the gap.
std::string_view trail_of(std::string_view gap);

bool has_lines(std::string_view gap);
bool starts_a_line(std::string_view gap);
bool ends_in_comment(std::string_view gap);

// Returns the indentation of the gap's last line, which is empty if the gap has only one line.
std::string_view margin_of(std::string_view gap);

}  // namespace stanze::editor::spacing
