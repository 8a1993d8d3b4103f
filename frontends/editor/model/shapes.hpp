#pragma once

#include "frontends/editor/model/text/json.hpp"
#include "schema/geometry.hpp"
#include "schema/language/language.hpp"
#include "world/file/shape.hpp"

// These functions find the schema's shape for a value, and make edits that follow the schema.
namespace stanze::editor {

using world::Shape;

// Returns the shape or, of an either, the part that the value has. It is null if nothing fits.
const Shape* fitting(const Shape& shape, const Json& value);

// An exit or a topic may be written as one text. These return its shape as an object, which is null
// for other shapes, and its value as one.
const Shape* long_form_of(const Shape& shape);
Json in_full(const Shape& shape, const Json& value);

// These return null where the schema has nothing.
const Shape* shape_within(const Shape& holder, std::string_view step);
const Shape* shape_at(const Json& root, const JsonPath& path);

Language language_of(const Json& root);

std::string label_of(std::string_view key, const Shape& shape);

// This is `replaced`, but a new key goes where the schema has it, and the lists and objects on the
// way are made, or written out in full.
Json put(const Json& root, const JsonPath& path, const Json& value);
Json appended(const Json& root, const JsonPath& list, const Json& value);

// This is `erased`, but it also removes an optional list or map that it leaves empty.
Json taken_out(const Json& root, const JsonPath& path);

inline Point operator+(Point one, Point other) {
    return {one.x + other.x, one.y + other.y};
}

inline Point operator-(Point one, Point other) {
    return {one.x - other.x, one.y - other.y};
}

Point point_of(const Json& value);
Polygon polygon_of(const Json& value);
Json json_of(Point point);
Json json_of(const Polygon& polygon);

}  // namespace stanze::editor
