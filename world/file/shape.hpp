#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace stanze::world {

// What may stand at one place in a world file, as schema/world.schema.json declares it. The loader
// takes its forms from here, and the editor all its menus and fields.
struct Shape {
    enum class Type : std::uint8_t {
        any,
        null,
        boolean,
        integer,
        number,
        text,
        choice,  // One of its words.
        list,
        tuple,
        object,
        map,  // An object with keys of the author's choosing.
        either,
    };

    struct Property {
        std::string key;
        const Shape* shape;
        bool is_required = false;
        std::string group;  // From its object's "groups": the heading that it comes under.
    };

    Type type = Type::any;
    std::string definition;  // The one that it is, such as "point", if any.
    std::string title;
    std::string description;
    std::string format;  // "prose" or "colour".

    // Of a form: the menu that it is in, and how it reads. "{key}" stands for a value,
    // "[ to {key}]" is left out without it, and "[{key}/nobody]" then reads "nobody".
    std::string group;
    std::string sentence;

    // Of a text: the kinds of thing that it names, or the kind that it gives a name to. For a kind
    // that belongs to a room or a character, `within` is the key beside it that says which.
    std::vector<std::string> names;
    std::string defines;
    std::string within;

    // What it may say besides a name. Of a boolean: what false and true are called.
    std::vector<std::string> words;

    // Both in JSON: what holds without it, and what a new one starts as.
    std::string usual;
    std::string example;

    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    std::size_t least_items = 0;
    std::size_t most_items = std::numeric_limits<std::size_t>::max();

    std::vector<Property> properties;
    std::vector<std::string> groups;
    std::vector<const Shape*> parts;  // Of a tuple or an either.
    const Shape* item = nullptr;      // Of a list or a map.
    const Shape* key = nullptr;       // Of a map.

    const Property* property(std::string_view name) const;

    // A trigger, a condition or an effect: an either of objects, each known by its leading key.
    bool has_forms() const { return !parts.empty() && !parts.front()->sentence.empty(); }
    const std::string& leading_key() const { return properties.front().key; }

    // The first whose leading key is there, since one form's key may be an option of an earlier.
    const Shape* form_with(const auto& has_key) const {
        for (const Shape* form : parts) {
            if (has_key(form->leading_key())) {
                return form;
            }
        }
        return nullptr;
    }
};

// Rooms, things and characters share their ids, and are each an "entity". Other kinds stand alone.
std::string family_of(const std::string& kind);

// Whether an id of that kind counts only within one room or character.
bool has_owner(std::string_view kind);

const Shape& world_shape();
const Shape& shape_named(std::string_view definition);

std::vector<std::string_view> schema_source();

}  // namespace stanze::world
