#pragma once

#include "frontends/editor/model/names.hpp"

// These functions make, copy and delete the entries of a world. None changes its arguments.
namespace stanze::editor {

// A new text that may not be empty starts as this.
inline constexpr std::string_view unwritten_text = "…";

// Returns the smallest value of this shape. Where that needs an id, it takes the first that fits.
Json initial_value(const NameIndex& names, const Shape& shape, const JsonPath& path);

// An edit that adds something returns the edited world, and the path of what is new.
struct Added {
    Json root;
    JsonPath path;
};
// Adds an entry to a map, under the name or id that the author has typed.
Added with_new_entry(const NameIndex& names, const JsonPath& map, std::string_view wanted);

// A field that names a timer, a state or a counted thing makes one if the author types a new name.
bool can_make_entry(const NameIndex& names, const Shape& shape, const JsonPath& path);

// Sets the field. A state, node or floor beside it that no longer fits gives way to one that does.
Json with_reference(const NameIndex& names, const Shape& shape, const JsonPath& path,
                    const std::string& chosen);

// Changes a value to another of the forms that it can have, and keeps as much of it as that can.
Json in_another_form(const NameIndex& names, const JsonPath& path, const Shape& form);

// Adds a copy just after the original.
Added with_copy(const NameIndex& names, const JsonPath& original);

// Deletes the entry, with the exits, exit areas, spots, gauges and list items that only lead to it.
// Any other use stays, as a fault for the author to decide about.
Json without_entry(const NameIndex& names, const JsonPath& entry);
bool is_deleted_along(const NameIndex& names, const Mention& dependent);

Json new_world(const std::string& title, const std::string& identity);

}  // namespace stanze::editor
