#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace stanze::world {

// A Shape says what may stand at one place in a world file, as schema/world.schema.json declares
// it. The loader takes its forms from here, and the editor all its menus and fields.
struct Shape {
    enum class Type : std::uint8_t {
        any,
        null,
        boolean,
        integer,
        number,
        text,
        choice,  // It is one of its words.
        list,
        tuple,
        object,
        map,  // It is an object with keys of the author's choosing.
        either,
    };

    struct Property {
        std::string key;
        const Shape* shape;
        bool is_required = false;
        std::string group;  // It comes under this heading among its object's "groups".
    };

    Type type = Type::any;
    std::string definition;  // The schema defines it under this name, such as "point".
    std::string title;
    std::string description;
    // It is "prose" or "colour", or "with KEY" for a name of an entry that must have that key. With
    // "language", it is a choice among the packs.
    std::string format;

    // A text that players read or type is of this sort to a translator, as `TextSort` lists them.
    // Prose needs no such mark, and "no" is for any other text that is neither an id nor a name.
    std::string translate;

    // A form is in this menu, and reads as this sentence. "{key}" stands for a value, "[ to {key}]"
    // is left out without it, and "[{key}/nobody]" then reads "nobody".
    std::string group;
    std::string sentence;

    // A text names ids of these kinds, or defines one of that kind. For a kind that belongs to a
    // room or a character, `within` is the key beside it that says which.
    std::vector<std::string> names;
    std::string defines;
    std::string within;

    // It may say these besides a name. For a boolean, they are what false and true are called.
    std::vector<std::string> words;

    // These are JSON: the value that holds without it, and the one that a new one starts as.
    // A text whose example is "" may be empty.
    std::string usual;
    std::string example;

    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
    std::size_t least_items = 0;
    std::size_t most_items = std::numeric_limits<std::size_t>::max();

    std::vector<Property> properties;
    std::vector<std::string> groups;
    std::vector<const Shape*> parts;  // A tuple or an either has these.
    const Shape* item = nullptr;      // A list or a map has this.
    const Shape* key = nullptr;       // Only a map has this.

    const Property* property(std::string_view name) const;

    // Triggers, conditions and effects have forms: objects that are known by their leading key.
    bool has_forms() const { return !parts.empty() && !parts.front()->sentence.empty(); }
    const std::string& leading_key() const { return properties.front().key; }

    // The first whose leading key is there wins, as that key may be an option of an earlier form.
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

// Says whether an id of that kind counts only within one room or character.
bool has_owner(std::string_view kind);

const Shape& world_shape();
const Shape& shape_named(std::string_view definition);

std::vector<std::string_view> schema_source();

}  // namespace stanze::world
