#pragma once

#include <optional>
#include <string>
#include <vector>

namespace stanze::story {

// A menu may show its choice only by how it looks, which plain text would lose. So this gives the
// rows of the cells with brackets around what stands out. It gives none if nothing does, or if the
// menu has a pointer of its own.
std::optional<std::vector<std::u32string>> with_highlights_marked(
    const std::vector<std::u32string>& cells);

// Marks words in the running text in the same way.
std::u32string in_brackets(std::u32string words);

}  // namespace stanze::story
