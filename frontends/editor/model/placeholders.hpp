#pragma once

#include "frontends/editor/model/names.hpp"

// These functions find and offer the placeholders of a text that name an id, such as "{timer T}".
namespace stanze::editor {

struct Placeholder {
    Name name;
    std::size_t start = 0;  // The id begins here in the text.
};

std::vector<Placeholder> placeholders_in(std::string_view text);
std::string with_placeholders_renamed(std::string text, const Name& name, std::string_view id);

// Returns each placeholder that the text at the path can have, with words that say what it shows.
std::vector<LabelledId> placeholders_of(const NameIndex& names, const JsonPath& text);

}  // namespace stanze::editor
