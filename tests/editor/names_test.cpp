#include "frontends/editor/model/sentences.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

using Catch::Contains;

TEST_CASE("with every id renamed, a world has no fault and no old id") {
    Json root = root_of(GENERATE("tests/worlds/everything.json", "examples/airship/world.json",
                                 "examples/late-moon/world.json"));
    const std::set<std::string> fixed{"verb",      "image",    "sound",      "need", "quality",
                                      "animation", "activity", "expression", "font", "stock text"};
    const auto is_fixed = [&](const Name& name) {
        const std::set<std::string> built_in{"open", "closed", "locked", "lit", "worn"};
        return fixed.contains(name.kind) || (name.kind == "state" && built_in.contains(name.id));
    };
    int count = 0;
    // Those that belong to a room or a character come before their owners.
    for (const bool are_entities : {false, true}) {
        const NameIndex first(root);
        for (const auto& [name, mentions] : first.all()) {
            if ((name.kind == "entity") == are_entities && !is_fixed(name)) {
                root = renamed(NameIndex(root), name, "new " + std::to_string(++count)).value();
            }
        }
    }
    CHECK(count > 10);
    INFO(faults_of(root));
    CHECK(faults_of(root).empty());
    const NameIndex last(root);
    for (const auto& [name, mentions] : last.all()) {
        CHECK((is_fixed(name) || name.id.starts_with("new ")));
    }
}

TEST_CASE("renaming reaches into placeholders, and leaves a topic that is spelt alike") {
    const Json root =
        appended(starter(), {"rules", "0", "do"}, json_from(R"({"tell": "{number cups} cups"})"));
    CHECK_THAT(written(renamed(NameIndex(root), {"variable", "", "cups"}, "mugs").value()),
               Contains("{number mugs} cups"));
    const Json other = renamed(NameIndex(root), {"entity", "", "key"}, " spare ").value();
    CHECK(other["things"]["door"]["key"].text() == "spare");
    CHECK(other["characters"]["neighbour"]["topics"]["key"]);
}

TEST_CASE("an id that is taken, empty or special is refused") {
    const std::string id = GENERATE("hall", " ", "actor", "@me");
    CHECK_FALSE(renamed(NameIndex(starter()), {"entity", "", "key"}, id));
}

TEST_CASE("deleting knows what depends on it, and takes along only what leads there") {
    const NameIndex names(starter());
    std::vector<std::string> places;
    for (const Mention& dependent : names.dependents_of({"rooms", "hall"})) {
        places.push_back(whereabouts_of(names, dependent.path) +
                         (is_deleted_along(names, dependent) ? " goes" : " stays"));
    }
    CHECK(places == std::vector<std::string>{"Rooms › Garden › Exits › north › Leads to goes",
                                             "Things › kettle › Starts in stays"});
    const Json rest = without_entry(names, {"rooms", "hall"});
    CHECK_FALSE(rest["rooms"]["garden"]["exits"]);
    CHECK_THAT(faults_of(rest), Contains("\"hall\""));
}

TEST_CASE(
    "every form that the menus offer loads as it comes, and reads as a sentence with each of its "
    "keys") {
    const auto [definition, path] =
        GENERATE(table<std::string, JsonPath>({{"trigger", {"rules", "0", "on"}},
                                               {"condition", {"rules", "0", "if", "0"}},
                                               {"effect", {"rules", "0", "do", "0"}}}));
    const Json root = json_from(R"({"format": 1, "title": "T", "start": "a",
        "costumes": {"coat": {"image": "a.png", "portraits": {"glad": "a.png"}}},
        "rooms": {"a": {"name": "A", "exits": {"up": "a"}, "scene": {"song": "a.ogg", "floors": {"wet": [[0, 0], [9, 0], [9, 9]]}}}},
        "timers": {"t": {"seconds": 100}},
        "things": {"c": {"name": "c", "in": "a", "text": "Read me.", "states": {"bent": {}}}, "d": {"name": "d", "count": 0}},
        "characters": {"b": {"name": "B", "in": "a", "dialogue": {"hi": {}}}},
        "roles": {"cook": {"name": "Cook", "skills": ["frying"]}}, "quests": {"q": {"name": "Q"}},
        "rules": [{"id": "r", "on": {"start": true}, "do": []}]})");
    const NameIndex names(root);
    for (const Shape* form : world::shape_named(definition).parts) {
        CAPTURE(form->title);
        const Json blank = initial_value(names, *form, path);
        CHECK(faults_of(put(root, path, blank)).empty());
        CHECK(fitting(world::shape_named(definition), blank) == form);
        CHECK_FALSE((form->title.empty() || form->group.empty()));
        for (const Shape::Property& property : form->properties) {
            const bool is_bare =
                property.shape->type == Shape::Type::boolean && property.shape->words.empty();
            CHECK((is_bare || form->sentence.find('{' + property.key + '}') != std::string::npos));
        }
    }
}

TEST_CASE("a rule reads as a sentence") {
    Json root = put(starter(), {"rules", "0", "if"},
                    json_from(R"([{"not": {"has": "key"}}, {"in": "hall"}, {"night": false}])"));
    root = appended(root, {"rules", "0", "do"}, json_from(R"({"move": "key", "to": "actor"})"));
    CHECK(sentence_of_rule(NameIndex(root), 0) ==
          "When a player tries to boil or use kettle, if it is not so that the player carries "
          "spare key and the player is in "
          "Hall and it is day: win the game with “Tea, at last.”; move spare key to the player.");
}

TEST_CASE("a new entry gets an id of its own, and new keys come in the schema's order") {
    const auto [root, path] = with_new_entry(NameIndex(starter()), {"things"}, "  Kéttle ");
    CHECK(path == JsonPath{"things", "kettle-2"});
    CHECK(written(put(put(root, path / "fixed", Json::boolean(true)), path / "in", Json::of("hall"))
                      .at(path)) == R"({"name": "Kéttle", "in": "hall", "fixed": true})");
}

TEST_CASE("a topic that is one text is written out only when it needs more") {
    const JsonPath topic{"characters", "neighbour", "topics", "key"};
    const Json root = put(starter(), topic / "say", Json::of("No."));
    CHECK(written(root.at(topic)) == R"("No.")");
    CHECK(written(appended(root, topic / "aliases", Json::of("spare")).at(topic)) ==
          R"({"say": "No.", "aliases": ["spare"]})");
}

}  // namespace
}  // namespace stanze::editor
