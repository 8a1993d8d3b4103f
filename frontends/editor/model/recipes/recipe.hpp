#pragma once

#include <map>

#include "frontends/editor/model/text/json.hpp"
#include "schema/language/language.hpp"

namespace stanze::editor {

// A Recipe is one file of frontends/editor/recipes: a few questions, and JSON with blanks for their
// answers, which is merged into a world. The end of docs/cookbook.md describes the file.
struct Recipe {
    struct Question {
        enum class Type : std::uint8_t {
            line,
            text,
            digits,
            number,
            minutes,  // The blank gets it in seconds.
            answers,  // Commas divide it into a list.
            pages,    // Empty lines divide it into a list.
            choice,   // It is one of the defaults.
            image,    // It may be left empty.
            room,
            new_thing,
            new_character,
            // These are either in the world already, or made under the name that is typed.
            thing,
            money,
            role,
            way,  // The author names the room beyond, and the blank gets the exit's direction.
        };

        std::string key;
        std::string label;
        std::string help;
        Type type = Type::line;
        std::vector<std::string> defaults;  // A name is the first of them that is not in use.
        std::string avoids;                 // This is the key of an earlier question, or "start".
        int most = 0;
        Json if_new;  // This is merged in too if an entry is made for the answer.

        bool makes_an_entry() const { return type >= Type::new_thing; }
        bool takes_an_id() const { return type == Type::room || type >= Type::thing; }
    };

    std::string id;
    std::string title;
    std::string help;
    int rank = 0;     // The list of recipes is in this order.
    int players = 0;  // The world's parties must be at least this large.
    std::vector<Question> questions;
    Json ids;  // Each of these blanks gets an unused id of some kind, made from some words.
    Json adds;
};

// Each language has the same recipes in the same order. What players read or type is in that
// language, as far as its pack has it.
const std::vector<Recipe>& recipes(Language language = in_english);

const std::map<std::string_view, std::string_view>& recipe_files();

}  // namespace stanze::editor
