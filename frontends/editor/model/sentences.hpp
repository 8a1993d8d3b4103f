#pragma once

#include "frontends/editor/model/names.hpp"

// These functions put parts of a world file into words, by the sentences in the schema.
namespace stanze::editor {

// A Phrase is a part of a form's sentence: words, or the value of a key.
struct Phrase {
    std::string words;
    const Shape::Property* property = nullptr;
};

// The parts whose keys the value lacks are left out.
std::vector<Phrase> phrases_of(const Shape& form, const Json& value);

// Puts any value into words: "the player carries brass key and it is night".
std::string wording_of(const NameIndex& names, const Shape& shape, const Json& value,
                       const JsonPath& path);

// Returns "Enters Hall", "Boil kettle", "Dial safe: “1492”", or the rule's id.
std::string heading_of_rule(const NameIndex& names, std::size_t position);
std::string sentence_of_rule(const NameIndex& names, std::size_t position);

// Returns "Rooms › Hall › Exits › north", for lists of faults and uses.
std::string whereabouts_of(const NameIndex& names, const JsonPath& path);

}  // namespace stanze::editor
