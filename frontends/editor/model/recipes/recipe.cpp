#include "frontends/editor/model/recipes/recipe.hpp"

#include <algorithm>

#include "frontends/editor/model/text/json_edits.hpp"
#include "frontends/editor/model/text/json_file.hpp"
#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "world/model/names.hpp"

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

// The questions' own labels are the editor's words, and stay as they are.
Json recipe_in(const WordTable& words, Json value, std::string_view key) {
    const bool is_for_players =
        world::is_among(key, "default,description,tell,say,else,others,no_key,label,verb");
    if (value.is(Json::Type::text)) {
        return is_for_players && !words[value.text()].empty() ? Json::of(words.first(value.text()))
                                                              : value;
    }
    for (std::size_t position = 0; position < value.size(); ++position) {
        const std::string step = value.step_to(position);
        if (step != "label" || !value["type"]) {
            value = replaced(value, {step},
                             recipe_in(words, value[position],
                                       value.is(Json::Type::list) ? key : std::string_view(step)));
        }
    }
    return value;
}

std::vector<Recipe> read_recipes(Language language) {
    std::vector<Recipe> all;
    for (const auto& [name, source] : recipe_files()) {
        const Json file =
            recipe_in(language.pack().table("recipe_texts"), json_from(std::string(source)), "");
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

struct Cookbook {
    explicit Cookbook(Language language) : all(read_recipes(language)) {}

    std::vector<Recipe> all;
};

}  // namespace

const std::vector<Recipe>& recipes(Language language) {
    return per_language<Cookbook>(language).all;
}

}  // namespace stanze::editor
