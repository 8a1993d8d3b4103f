#pragma once

#include "frontends/editor/model/names.hpp"

namespace stanze::editor {

// Stands in a new text that cannot be empty.
inline constexpr std::string_view unwritten = "…";

// The least that is of this shape. Where it has to name something, that is the first that fits.
Json blank_of(const Names& names, const Shape& shape, const Path& path);

// A new entry of a map, with the name or id that the author has typed.
struct Added {
    Json root;
    Path path;
};
Added with_new_entry(const Names& names, const Path& map, std::string_view wish);

// Just after the original.
Added with_copy(const Names& names, const Path& original);

// Without the entry, nor the exits, portals, spots and items of lists that only lead to it. Any
// other use stays, as a fault for the author to decide about.
Json without_entry(const Names& names, const Path& entry);
bool goes_with_it(const Names& names, const Mention& dependent);

Json new_world(const std::string& title, const std::string& identity);

}  // namespace stanze::editor
