#pragma once

#include "frontends/editor/model/text/json.hpp"
#include "world/model/world.hpp"

// What the editor adds to an edit so that saved games go on after it.
namespace stanze::editor {

// With an entry in "renamed", if games save anything under an id of that kind.
Json with_renaming(const Json& root, const world::Renaming& renaming);

// The edited world. One that was known by its title gets that as its id when the title changes. A
// rule or a choice that was known by what has been changed in it gets an entry in "renamed".
Json with_continuity(const Json& before, Json after);

}  // namespace stanze::editor
