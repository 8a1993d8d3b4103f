#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/model/names.hpp"

// These functions know the words with which people say how and where they go.
namespace stanze::world {

// Each of these but the last is a row of a pack's table "gaits", which holds verbs of movement.
// clang-format off
enum class Gait : std::uint8_t {
    going, returning, continuing, entering, leaving, climbing, rising, descending,
    following, taking, visiting, exploring, unsaid,
};
// clang-format on

// Takes an infinitive with its particles.
std::vector<Gait> gaits_of(const std::string& phrase, Language language);

// Says whether the words start with a verb of movement, in any of its forms.
bool starts_with_gait(WordSpan words, const Tongues& tongues);

// Each of these is a row of the table "way_words".
enum class WayWord : std::uint8_t { slight, onwards, through, upwards, downwards, paths, places };

bool is_way_word(const std::string& word, WayWord sort, const Tongues& tongues);

// These also take a plural, or a compound that ends in such a noun.
bool has_way_noun(WordSpan words, WayWord sort, const Tongues& tongues);
bool has_stairs(WordSpan words, const Tongues& tongues);

// It holds for a door, and for a path or a building that is a thing.
bool leads_somewhere(const Entity& thing, const Tongues& tongues);

}  // namespace stanze::world
