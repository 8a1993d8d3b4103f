#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/file/document.hpp"
#include "world/model/world.hpp"

namespace stanze::world {

// These are the values of "translate" in the world's schema. Prose is a `text` without it.
enum class TextSort : std::uint8_t {
    text,
    value,  // A text variable holds it.
    name,
    new_name,
    plural,
    alias,
    detail,
    topic,
    exit,
    verb,
    synonym,
    answer,
    keyword,
    order,  // It is an activity's name, which players both read and type.
};

// A TextUse is one place where a text stands in the world file.
struct TextUse {
    SourcePosition place;
    std::string path;     // It is such as "rooms.hall.description" or "rules[2].do[0].tell".
    std::string written;  // It is as the file has it.
    std::string holder;   // The schema defines what holds it under this name, such as "choice".
    std::string key;      // It stands under this key there.
    Ref entity = none;    // It is this one's, or names it.
    std::string part;     // It is the topic, the exit's direction, or the verb as that is filed.
    Symbol rule{};
};

// A SourceText is what one entry of a translation is for.
struct SourceText {
    TextSort sort = TextSort::text;
    std::string context;
    std::string original;
    std::vector<TextUse> uses;  // There is at least one.
};

// Lists all that players can read or type, in the order of the file that the world was read from.
std::vector<SourceText> source_texts_of(const World& world, const Node& root);

}  // namespace stanze::world
