#pragma once

#include "frontends/editor/model/names.hpp"

// A world in words.
namespace stanze::editor {

// A part of a form's sentence: words, or the value of a key.
struct Phrase {
    std::string words;
    const Shape::Property* property = nullptr;
};

// Without the parts whose keys the value lacks.
std::vector<Phrase> phrases_of(const Shape& form, const Json& value);

// Of any value: "the player carries brass key and it is night".
std::string wording_of(const Names& names, const Shape& shape, const Json& value, const Path& path);

// In few words: "Enters Hall", "Boil kettle", or the rule's id.
std::string heading_of_rule(const Names& names, std::size_t position);
std::string sentence_of_rule(const Names& names, std::size_t position);

// For lists of faults and uses: "Rooms › Hall › Exits › north".
std::string whereabouts_of(const Names& names, const Path& path);

}  // namespace stanze::editor
