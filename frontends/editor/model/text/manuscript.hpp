#pragma once

#include "frontends/editor/model/text/json.hpp"

namespace stanze::editor {

// A world file. Until it is edited, its text is the one that it was read from, byte for byte.
struct Manuscript {
    std::string before;
    Json root;
    std::string after = "\n";
    std::string newline = "\n";
    std::string indent = "  ";

    static Result<Manuscript, world::Problem> parse(const std::string& source);
    std::string text() const;
};

// For what the schema spells out. It is laid out wherever it comes to stand.
Json json_from(const std::string& source);

// The innermost value or key that begins at or before the place.
Path path_to(const world::Document& document, world::Place place);

}  // namespace stanze::editor
