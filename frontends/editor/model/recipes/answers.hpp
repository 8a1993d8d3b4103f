#pragma once

#include "frontends/editor/model/names.hpp"
#include "frontends/editor/model/recipes/recipe.hpp"

// These functions propose and check the answers to a recipe's questions.
namespace stanze::editor {

struct RecipeAnswer {
    std::string text;
    bool is_id = false;  // It names an entry that the world has already.

    bool operator==(const RecipeAnswer&) const = default;
};
using RecipeAnswers = std::map<std::string, RecipeAnswer>;  // They are by the questions' keys.

// Returns the map, such as "things", that has what the question asks for.
std::string collection_for(const Recipe::Question& question);

// Returns what the world has already that could answer the question.
std::vector<LabelledId> candidates_for(const NameIndex& names, const Recipe::Question& question,
                                       const RecipeAnswers& answers);

// Adds an answer that suits this world for each question that has none, or whose answer has been
// deleted. `here` is the room that the author is working on.
RecipeAnswers with_defaults(const NameIndex& names, const Recipe& recipe, RecipeAnswers answers,
                            const std::string& here);

// Returns what the answer stands for in the recipe's JSON, or says what is wrong with it. For an
// entry of the world, that is still its name or id.
Result<Json> value_of_answer(const Recipe::Question& question, const std::string& typed);

}  // namespace stanze::editor
