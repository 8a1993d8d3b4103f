#pragma once

#include "frontends/editor/model/text/json.hpp"

namespace stanze::editor {

// A JsonFile is a root value with the text around it and the file's style of spacing. Until it is
// edited, `text` returns what was parsed, byte for byte.
struct JsonFile {
    std::string before;
    Json root;
    std::string after = "\n";
    std::string newline = "\n";
    std::string indent = "  ";

    static Result<JsonFile, world::Problem> parse(const std::string& source);
    std::string text() const;
};

// Parses JSON that is known to be valid, such as a default in the schema. The value is laid out
// anew wherever it is put.
Json json_from(const std::string& source);

// Returns the path of the innermost value or key that begins at or before the place.
JsonPath path_to(const world::Document& document, world::SourcePosition place);

}  // namespace stanze::editor
