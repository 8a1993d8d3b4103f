#include "frontends/editor/model/recipes/recipe.hpp"

#include <algorithm>

#include "frontends/editor/model/text/json_file.hpp"

namespace stanze::editor {
namespace {

Recipe::Question question_from(const Json::Item& item) {
    using enum Recipe::Question::Type;
    static const std::map<std::string, Recipe::Question::Type> types{
        {"line", line},     {"text", text},           {"digits", digits},
        {"number", number}, {"minutes", minutes},     {"answers", answers},
        {"pages", pages},   {"choice", choice},       {"image", image},
        {"room", room},     {"new thing", new_thing}, {"new character", new_character},
        {"thing", thing},   {"money", money},         {"role", role},
        {"way", way}};
    const Json& value = item.value;
    Recipe::Question question{.key = item.key,
                              .label = value["label"].text(),
                              .help = value["help"].text(),
                              .type = types.at(value["type"].text()),
                              .avoids = value["avoids"].text(),
                              .most = static_cast<int>(value["most"].number()),
                              .if_new = value["if_new"]};
    const Json defaults = value["default"];
    for (const auto& one : defaults.items()) {
        question.defaults.push_back(one->value.text());
    }
    if (question.defaults.empty()) {
        question.defaults.push_back(defaults.text());
    }
    return question;
}

std::vector<Recipe> read_recipes() {
    std::vector<Recipe> all;
    for (const auto& [name, source] : recipe_files()) {
        const Json file = json_from(std::string(source));
        Recipe& recipe =
            all.emplace_back(Recipe{.id = std::string(name),
                                    .title = file["title"].text(),
                                    .help = file["help"].text(),
                                    .rank = static_cast<int>(file["rank"].number()),
                                    .players = static_cast<int>(file["players"].number()),
                                    .ids = file["ids"],
                                    .adds = file["adds"]});
        const Json questions = file["questions"];
        for (const auto& item : questions.items()) {
            recipe.questions.push_back(question_from(*item));
        }
    }
    std::ranges::sort(all, {}, &Recipe::rank);
    return all;
}

}  // namespace

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all = read_recipes();
    return all;
}

}  // namespace stanze::editor
