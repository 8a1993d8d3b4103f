#pragma once

#include "frontends/editor/model/text/json.hpp"
#include "schema/geometry.hpp"
#include "world/file/shape.hpp"

// Values as the schema sees them.
namespace stanze::editor {

using world::Shape;

// The shape itself or, of an either, the part that the value is. Null if it does not fit.
const Shape* fitting(const Shape& shape, const Json& value);

// An exit or a topic may be written as one text. This is its shape in full; otherwise null.
const Shape* long_form_of(const Shape& shape);
Json in_full(const Shape& shape, const Json& value);

// Null where the schema has nothing.
const Shape* shape_within(const Shape& holder, std::string_view step);
const Shape* shape_at(const Json& root, const Path& path);

std::string label_of(std::string_view key, const Shape& shape);

// As `replaced`, but a new key comes where the schema has it, and the lists and objects on the way
// are made, or written out in full.
Json put(const Json& root, const Path& path, const Json& value);
Json appended(const Json& root, const Path& list, const Json& value);

// As `erased`, and with the optional lists and maps that it leaves empty.
Json taken_out(const Json& root, const Path& path);

Point point_of(const Json& value);
Polygon polygon_of(const Json& value);
Json json_of(Point point);
Json json_of(const Polygon& polygon);

}  // namespace stanze::editor
