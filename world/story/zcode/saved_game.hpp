#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/story/zcode/header.hpp"
#include "world/story/zcode/stack.hpp"

// Saves are in Quetzal 1.4, which other interpreters read and write too.
namespace stanze::story::zcode {

struct SavedGame {
    std::string memory;  // It is only the dynamic part.
    Stack stack;
    Word address = 0;  // The ending of the instruction that saved it is here.
};

std::string write_save(const Header& header, const SavedGame& game);

// Returns nothing if the save is damaged, or of another story.
std::optional<SavedGame> read_save(const Header& header, std::string_view bytes);

}  // namespace stanze::story::zcode
