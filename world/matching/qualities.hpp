#pragma once

#include <string>

#include "world/model/names.hpp"

// These functions know the words that people add to a name or a command without changing it.
namespace stanze::world {

bool is_quality(const std::string& word, Language language);

// "little" agrees with the small key, and "iron" contradicts the brass one. The word is in the
// language of the entity's name.
bool agrees_with_name(const std::string& word, const Entity& entity);
bool contradicts_name(const std::string& word, const Entity& entity);

// An afterthought says why or how, as "so that" and "with all my might" do.
bool starts_afterthought(WordSpan words, const Tongues& tongues);
// These words say where something is, as "next to" does.
bool starts_whereabouts(WordSpan words, const Tongues& tongues);

}  // namespace stanze::world
