#pragma once

#include "frontends/editor/model/entries.hpp"

namespace stanze::editor {

// These versions of a world say whether an id is known outside the editor.
struct EarlierVersions {
    Json opened;
    Json saved;
};

// Says whether the path is that of the name of a room, a thing, a role or another entry with an id.
bool is_name_of_entry(const Json& root, const JsonPath& path);

// Sets the entry's name. An id that was made from the old name is made anew, unless it is in use.
// Merely placing something that is new since the world was opened is no use of it.
Added with_name(const NameIndex& names, const JsonPath& entry, const std::string& name,
                const EarlierVersions& earlier);

}  // namespace stanze::editor
