#pragma once

#include "frontends/editor/model/entries.hpp"

// These functions lay a character's dialogue out as a tree, and add to it.
namespace stanze::editor {

// A DialogueRow is one line of the tree.
struct DialogueRow {
    enum class Kind : std::uint8_t {
        node,
        unreachable,  // No choice leads to this node.
        choice,
        link,           // It refers to a node that stands elsewhere in the tree.
        end_of_choices  // It follows a node's choices, and has the buttons that add one.
    };

    Kind kind;
    JsonPath path;  // A link and an end of choices have the path of their node.
    int depth = 0;
};

// Returns the rows from the top down. Each node hangs from the choice that leads to it soonest.
std::vector<DialogueRow> tree_of(const Json& root, const std::string& character);

Added with_node(const NameIndex& names, const std::string& character);
Added with_follow_up(const NameIndex& names, const JsonPath& choice);
Added with_choice(const Json& root, const JsonPath& node);

// Adds a choice that is offered once the character has been given the thing, and makes the
// character accept that thing.
Added with_choice_after_gift(const Json& root, const JsonPath& node, const std::string& thing);

}  // namespace stanze::editor
