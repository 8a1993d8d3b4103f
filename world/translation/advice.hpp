#pragma once

#include <string>
#include <vector>

#include "world/translation/source_texts.hpp"

// These functions write the comments that tell a translator what an entry is, and how to write it.
namespace stanze::world {

// The first line is where the text stands.
std::vector<std::string> notes_on(const SourceText& source, const World& world, Language language);

std::vector<std::string> opening_comments(const World& world, Language language);

}  // namespace stanze::world
