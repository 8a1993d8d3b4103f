#include <algorithm>

#include "frontends/editor/model/recipes/adding.hpp"
#include "schema/text/text.hpp"
#include "tests/editor/support.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::editor {
namespace {

const Recipe& recipe_called(std::string_view id) {
    const auto found = std::ranges::find(recipes(), id, &Recipe::id);
    REQUIRE(found != recipes().end());
    return *found;
}

Result<Json> try_recipe(const Json& root, const Recipe& recipe, const RecipeAnswers& given = {}) {
    const NameIndex names(root);
    return with_recipe(names, recipe, with_defaults(names, recipe, given, root["start"].text()));
}

Json add_recipe(const Json& root, std::string_view id, const RecipeAnswers& given = {}) {
    return try_recipe(root, recipe_called(id), given).value();
}

std::vector<std::string> warning_texts(const Json& root) {
    std::vector<std::string> texts;
    for (const auto& warning : world::warnings_about(world::read_world(written(root)).world)) {
        texts.push_back(warning.message);
    }
    return texts;
}

// Returns what is new or changed, as the cookbook shows it.
Json added_part(const Json& before, const Json& after) {
    if (after.is(Json::Type::list)) {
        std::vector<Json> values;
        for (std::size_t position = before.size(); position < after.size(); ++position) {
            values.push_back(copy_of(after[position]));
        }
        return Json::list(values);
    }
    if (!before.is(Json::Type::object)) {
        return copy_of(after);
    }
    std::vector<Json::Member> members;
    for (const auto& item : after.items()) {
        if (before[item->key] != item->value) {
            members.emplace_back(item->key, added_part(before[item->key], item->value));
        }
    }
    return Json::object(members);
}

std::string first_json_in(const std::string& page) {
    const std::string opening = "```json\n";
    const std::size_t start = page.find(opening);
    return start == std::string::npos
               ? ""
               : page.substr(start + opening.size(),
                             page.find("```\n", start) - start - opening.size());
}

TEST_CASE("each recipe can be added twice to any world, with no fault and no new warning") {
    for (const Json& original :
         {new_world("New", "new"), starter(), root_of("tests/worlds/mill.json"),
          root_of("tests/worlds/ferry-house.json")}) {
        const std::vector<std::string> old_warnings = warning_texts(original);
        for (const Recipe& recipe : recipes()) {
            const Json once = add_recipe(original, recipe.id);
            const Json twice = add_recipe(once, recipe.id);
            INFO(recipe.id << " in " << original["title"].text());
            CHECK_THAT(faults_of(twice), Catch::Equals(""));
            for (const std::string& warning : warning_texts(twice)) {
                INFO(warning);
                CHECK(std::ranges::count(old_warnings, warning) > 0);
            }
            // The second shares no thing or rule with the first.
            CHECK_FALSE(differences(once, twice).empty());
            for (const auto& [path, is_new] : differences(once, twice)) {
                CHECK((is_new || path.front() == "rooms"));
            }
        }
    }
}

TEST_CASE("all the recipes fit into one world, where no two things get one name") {
    Json root = root_of("examples/late-moon/world.json");
    const std::size_t old_things = root["things"].size();
    for (const Recipe& recipe : recipes()) {
        root = add_recipe(root, recipe.id);
    }
    for (int count = 0; count < 4; ++count) {
        root = add_recipe(root, "code-lock");
    }
    CHECK_THAT(faults_of(root), Catch::Equals(""));
    const Json things = root["things"];
    for (std::size_t position = old_things; position < things.size(); ++position) {
        CHECK(std::ranges::count_if(things.items(), [&](const auto& thing) {
                  return thing->value["name"] == things[position]["name"];
              }) == 1);
    }
}

TEST_CASE("a recipe keeps what the world has") {
    const Json barred = add_recipe(starter(), "password");
    const Json exit = add_recipe(barred, "riddle", {{"way", {"hall", true}}})
                          .at({"rooms", "garden", "exits", "north"});
    CHECK(exit["door"].text() == "door");
    CHECK(exit["if"].size() == 2);
    CHECK(exit["else"].text() == "A voice asks for the password.");
    CHECK(written(barred).find("// Exits are one-way") != std::string::npos);

    const auto party_after_a_gate = [](const char* party) {
        return written(add_recipe(put(starter(), {"players"}, json_from(party)),
                                  "two-player-gate")["players"]);
    };
    CHECK(party_after_a_gate(R"({"min": 1, "max": 1})") == R"({"min": 2, "max": 2})");
    CHECK(party_after_a_gate(R"({"min": 3, "max": 6})") == R"({"min": 3, "max": 6})");

    const Json shops = add_recipe(add_recipe(starter(), "shop"), "shop", {{"price", {"9"}}});
    CHECK(shops.at({"characters", "pedlar", "shop", "money"}).text() == "coin");
    CHECK(shops.at({"things", "coin", "count", "actor"}).number() == 3);
    CHECK(shops["gauges"].size() == 1);
}

TEST_CASE("a thing of the world becomes the prize, and leaves its spot") {
    const JsonPath spot{"rooms", "garden", "scene", "spots", "key"};
    const Json before = put(put(starter(), {"things", "key", "in"}, Json::of("garden")), spot,
                            json_from(R"({"at": [100, 500]})"));
    const Recipe& recipe = recipe_called("code-lock");
    const auto offered = candidates_for(NameIndex(before), recipe.questions.back(), {});
    REQUIRE(offered.size() == 1);  // The door and the fixed things are left out.
    const Json after = add_recipe(before, "code-lock", {{"prize", {offered.front().id, true}}});
    CHECK(after.at({"things", "key", "in"}).text() == "safe");
    CHECK_FALSE(after.at(spot));
}

TEST_CASE("an author's words stay as they are typed") {
    const Json root =
        add_recipe(starter(), "code-lock",
                   {{"safe", {"Old \"<code>\""}}, {"code", {" 0042 "}}, {"prize", {"key"}}});
    CHECK_THAT(faults_of(root), Catch::Equals(""));
    CHECK(root.at({"rules", "1", "else"}).text() == "Old \"<code>\" stays shut.");
    CHECK(root.at({"rules", "1", "on", "answer", "0"}).text() == "0042");
    CHECK(root.at({"things", "key-2", "name"}).text() == "key");

    const Json panel = add_recipe(starter(), "panel", {{"panel", {"very old grey control desk"}}});
    CHECK(panel.at({"rules", "1", "do", "0", "add"}) !=
          panel.at({"rooms", "garden", "exits", "north", "if", "0", "flag"}));
}

TEST_CASE("an answer that will not do is refused by its question's name") {
    const auto refusal = [](const char* id, const char* key, const char* typed) {
        const auto result = try_recipe(starter(), recipe_called(id), {{key, {typed}}});
        return result ? "" : result.error();
    };
    CHECK(refusal("code-lock", "code", "12a4").starts_with("Code: Type only digits."));
    CHECK(refusal("code-lock", "safe", " ") == "What is locked: Fill this in.");
    CHECK(refusal("riddle", "answers", ", ,") == "Answers: Type at least one.");
    for (const char* number : {"0", "-1", "1.5", "ten", "10001", "99999999999999"}) {
        CHECK(refusal("countdown", "time", number) ==
              "Minutes: Type a whole number from 1 to 10000.");
    }
    CHECK(try_recipe(Json::object(), recipe_called("note")).error() ==
          "Room: Make a room first, on the map.");
}

// tests/end_to_end/test_cookbook.py proves and plays the same examples.
TEST_CASE("the cookbook shows what each recipe adds") {
    const std::string page = tests::text_of_file("docs/cookbook.md");
    const Json plain = json_file_of(first_json_in(page)).root;
    for (const Recipe& recipe : recipes()) {
        const Json added =
            added_part(plain, add_recipe(plain, recipe.id, {{"prize", {"medal", true}}}));
        INFO("The section is to have this:\n## " << recipe.title << "\n\n"
                                                 << recipe.help << "\n\n```json\n"
                                                 << written(added) << "\n```\n");
        const std::size_t start = std::min(page.find("\n## " + recipe.title + '\n'), page.size());
        const std::string section = page.substr(start, page.find("\n## ", start + 1) - start);
        const auto shown = JsonFile::parse(first_json_in(section));
        CHECK((shown && shown->root == added &&
               text::single_line(section).find(recipe.help) != std::string::npos));
    }
}

}  // namespace
}  // namespace stanze::editor
