#pragma once

#include <string>
#include <string_view>
#include <vector>

// The blanks and comments between two values.
namespace stanze::editor::spacing {

// Stands for the file's own line ending in what an edit adds. No file can hold it.
inline constexpr char new_line = '\0';

std::vector<std::string_view> comments_in(std::string_view gap);
std::size_t comma_in(std::string_view gap);

// Its first line, if that holds a comment and ends within the gap.
std::string_view trail_of(std::string_view gap);

bool has_lines(std::string_view gap);
bool starts_a_line(std::string_view gap);
bool ends_in_comment(std::string_view gap);

// The blanks that begin its last line; none if it has only one.
std::string_view margin_of(std::string_view gap);

}  // namespace stanze::editor::spacing
