#pragma once

#include "frontends/editor/model/blanks.hpp"

// A character's conversation as a tree.
namespace stanze::editor {

struct Branch {
    enum class Is : std::uint8_t {
        node,
        stray,  // A node that no choice leads to.
        choice,
        link,      // To a node that stands elsewhere in the tree.
        last_twig  // After a node's choices.
    };

    Is is;
    Path path;  // Of the node, for a link or a last twig.
    int depth = 0;
};

// From the top down. Each node hangs from the choice that leads to it soonest.
std::vector<Branch> tree_of(const Json& root, const std::string& character);

// The path of each is that of what is new.
Added with_node(const Names& names, const std::string& character);
Added with_follow_up(const Names& names, const Path& choice);
Added with_choice(const Json& root, const Path& node);

// A choice that is offered once the character has been given the thing, which it now accepts.
Added with_choice_after_gift(const Json& root, const Path& node, const std::string& thing);

}  // namespace stanze::editor
