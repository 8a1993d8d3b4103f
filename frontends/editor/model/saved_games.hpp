#pragma once

#include "frontends/editor/model/text/json.hpp"

namespace stanze::world {
struct Renaming;
}

// These functions add to an edit whatever saved games need in order to load after it.
namespace stanze::editor {

// Adds an entry to "renamed", if games save anything under an id of that kind.
Json with_renaming(const Json& root, const world::Renaming& renaming);

// Completes the edited world. A world with no id gets its old title as one when the title changes,
// and a rule or choice whose implied id has changed gets an entry in "renamed".
Json with_saves_kept(const Json& before, Json after);

}  // namespace stanze::editor
