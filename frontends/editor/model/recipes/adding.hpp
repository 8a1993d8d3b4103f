#pragma once

#include "frontends/editor/model/recipes/answers.hpp"

namespace stanze::editor {

// Returns the world with the recipe merged in, or says which answer will not do. Every question
// must have an answer. Whatever the world has stays, except that a thing may be moved.
Result<Json> with_recipe(const NameIndex& names, const Recipe& recipe,
                         const RecipeAnswers& answers);

// A Difference is a new entry, rule or setting, or the part of an old entry that has changed.
struct Difference {
    JsonPath path;
    bool is_new = true;
};
std::vector<Difference> differences(const Json& before, const Json& after);

}  // namespace stanze::editor
