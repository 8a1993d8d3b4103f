#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// The parser compares words without their accents. These functions deal with how they were typed.
namespace stanze::world {

bool is_ascii(std::string_view text);

// Returns the part of the line that has these plain words, or else the words themselves.
std::string as_typed(std::string_view plain, std::string_view line);

// Returns a plain word as the name spells it, in small letters, or nothing if the name lacks it.
std::string spelling_in(std::string_view name, const std::string& plain);

// Says whether the typed word could be a slip for the known one, and is unlikely to be a word of
// its own, as "sit" is beside "fit". Both are plain.
bool is_likely_slip(std::string_view typed, std::string_view known);

// This holds only for letters that are swapped or doubled, or for one slip in a long word.
bool is_easy_slip(std::string_view typed, std::string_view known);

// Returns the position of the known word that the typed one is most likely a slip for.
std::optional<std::size_t> likeliest_slip(std::string_view typed,
                                          std::span<const std::string_view> known);

}  // namespace stanze::world
