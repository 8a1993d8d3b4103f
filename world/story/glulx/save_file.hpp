#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/story/glulx/header.hpp"
#include "world/story/glulx/heap.hpp"

namespace stanze::story::glulx {

// This is what a Quetzal file holds for Glulx.
struct SaveFile {
    std::string ram;
    std::vector<Word> stack;  // It has a call stub on top.
    Heap heap;
};

std::string write_save(const Header& story, const SaveFile& save);

// Returns nothing if the save is damaged, or of another story.
std::optional<SaveFile> read_save(const Header& story, std::string_view quetzal);

}  // namespace stanze::story::glulx
