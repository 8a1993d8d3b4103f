#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "schema/result.hpp"
#include "world/story/play/seat.hpp"

// These find the file that a player names. Names that differ by more than case and spelling are
// different files, unlike those that a story chooses, which Glk cuts at a full stop.
namespace stanze::story::file_names {

// The name gets the usage's suffix, whether or not that was typed.
Result<std::string> to_write(std::string_view typed, glk::Usage usage);

std::optional<std::string> find(const Seat& seat, std::string_view typed, glk::Usage usage);

// Returns the file that answers the story's question.
Result<std::string> for_prompt(const Seat& seat, std::string_view typed);

}  // namespace stanze::story::file_names
