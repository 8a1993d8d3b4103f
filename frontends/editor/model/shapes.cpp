#include "frontends/editor/model/shapes.hpp"

#include <algorithm>
#include <cmath>

#include "frontends/editor/model/text/json_edits.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"

namespace stanze::editor {
namespace {

Json::Type json_type_of(const Shape& shape) {
    using enum Shape::Type;
    switch (shape.type) {
        case null:
            return Json::Type::null;
        case boolean:
            return Json::Type::boolean;
        case integer:
        case number:
            return Json::Type::number;
        case list:
        case tuple:
            return Json::Type::list;
        case object:
        case map:
            return Json::Type::object;
        default:
            return Json::Type::text;
    }
}

std::size_t position_for(const Json& holder, const Shape* shape, std::string_view key) {
    const Shape::Property* own = shape != nullptr ? shape->property(key) : nullptr;
    std::size_t position = holder.size();
    for (; own != nullptr && position > 0; --position) {
        const Shape::Property* before = shape->property(holder.step_to(position - 1));
        if (before == nullptr || before < own) {
            break;
        }
    }
    return position;
}

// Returns the shape that the value must have for something to be put into it.
const Shape* as_holder(const Shape* shape, const Json& value) {
    if (shape == nullptr || shape->type != Shape::Type::either) {
        return shape;
    }
    const Shape* long_form = long_form_of(*shape);
    return long_form != nullptr ? long_form : fitting(*shape, value);
}

}  // namespace

const Shape* fitting(const Shape& shape, const Json& value) {
    if (shape.has_forms()) {
        return value.is(Json::Type::object)
                   ? shape.form_with([&](const auto& key) { return value.find(key); })
                   : nullptr;
    }
    if (shape.type != Shape::Type::either) {
        return value.is(json_type_of(shape)) ? &shape : nullptr;
    }
    const auto part = std::ranges::find_if(
        shape.parts, [&](const Shape* one) { return value.is(json_type_of(*one)); });
    return part == shape.parts.end() ? nullptr : *part;
}

const Shape* long_form_of(const Shape& shape) {
    const bool has_one = shape.type == Shape::Type::either && shape.parts.size() == 2 &&
                         shape.parts[0]->type == Shape::Type::text &&
                         shape.parts[1]->type == Shape::Type::object;
    return has_one ? shape.parts[1] : nullptr;
}

Json in_full(const Shape& shape, const Json& value) {
    const Shape* long_form = long_form_of(shape);
    return long_form != nullptr && value.is(Json::Type::text)
               ? Json::object({{long_form->leading_key(), value}})
               : value;
}

const Shape* shape_within(const Shape& holder, std::string_view step) {
    if (const Shape::Property* property = holder.property(step)) {
        return property->shape;
    }
    return holder.type == Shape::Type::tuple && position_in(step) < holder.parts.size()
               ? holder.parts[position_in(step)]
               : holder.item;
}

const Shape* shape_at(const Json& root, const JsonPath& path) {
    const Shape* shape = &world::world_shape();
    Json value = root;
    for (const std::string& step : path) {
        shape = as_holder(shape, value);
        shape = shape != nullptr ? shape_within(*shape, step) : nullptr;
        value = value[step];
    }
    return shape;
}

Language language_of(const Json& root) {
    return Language::of_locale(root["language"].text()).value_or(in_english);
}

std::string label_of(std::string_view key, const Shape& shape) {
    std::string label =
        shape.title.empty() || !shape.sentence.empty() ? std::string(key) : shape.title;
    std::ranges::replace(label, '_', ' ');
    return text::capitalised(label);
}

Json put(const Json& root, const JsonPath& path, const Json& value) {
    if (root.at(path)) {
        return replaced(root, path, value);
    }
    const JsonPath outer = parent_of(path);
    const Json holder = root.at(outer);
    const Shape* declared = shape_at(root, outer);
    const Shape* shape = as_holder(declared, holder);
    if (shape == nullptr || holder.is(json_type_of(*shape))) {
        return inserted(root, outer, position_for(holder, shape, path.back()),
                        {path.back(), value});
    }
    if (holder.is(Json::Type::text) && long_form_of(*declared) != nullptr) {
        return path.back() == shape->leading_key()
                   ? replaced(root, outer, value)
                   : put(replaced(root, outer, in_full(*declared, holder)), path, value);
    }
    const bool is_list = json_type_of(*shape) == Json::Type::list;
    return put(root, outer, is_list ? Json::list({value}) : Json::object({{path.back(), value}}));
}

Json appended(const Json& root, const JsonPath& list, const Json& value) {
    return put(root, list / root.at(list).size(), value);
}

Json taken_out(const Json& root, const JsonPath& path) {
    Json rest = erased(root, path);
    const JsonPath outer = parent_of(path);
    if (outer.empty() || rest.at(outer).size() > 0) {
        return rest;
    }
    const Shape* owner = as_holder(shape_at(rest, parent_of(outer)), rest.at(parent_of(outer)));
    const Shape::Property* property = owner != nullptr ? owner->property(outer.back()) : nullptr;
    // Some empty lists mean something: a mind with an empty list of conditions always obeys.
    const bool means_nothing = property != nullptr && !property->is_required &&
                               property->shape->item != nullptr && property->shape->example.empty();
    return means_nothing ? erased(rest, outer) : rest;
}

Point point_of(const Json& value) {
    const auto coordinate = [&](std::size_t position) {
        return static_cast<int>(std::lround(
            std::clamp<double>(value[position].number(), -limits::coordinate, limits::coordinate)));
    };
    return {coordinate(0), coordinate(1)};
}

Polygon polygon_of(const Json& value) {
    Polygon polygon;
    for (const auto& corner : value.items()) {
        polygon.push_back(point_of(corner->value));
    }
    return polygon;
}

Json json_of(Point point) {
    return Json::list({Json::of(point.x), Json::of(point.y)});
}

Json json_of(const Polygon& polygon) {
    std::vector<Json> corners;
    std::ranges::transform(polygon, std::back_inserter(corners),
                           [](Point corner) { return json_of(corner); });
    return Json::list(corners);
}

}  // namespace stanze::editor
