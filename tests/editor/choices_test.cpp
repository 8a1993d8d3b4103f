#include "frontends/editor/model/choices.hpp"

#include <filesystem>

#include "frontends/editor/model/sentences.hpp"
#include "tests/editor/support.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::editor {
namespace {

Json lighthouse() {
    return json_from(R"({"format": 1, "title": "T", "start": "hall",
        "rooms": {"hall": {"name": "Hall"}},
        "things": {
          "coin": {"name": "coin", "count": {"actor": 3}},
          "hat": {"name": "hat", "in": "hall", "wearable": true},
          "lamp": {"name": "lamp", "in": "hall", "light": true},
          "rock": {"name": "rock", "in": "hall"},
          "safe": {"name": "safe", "in": "hall", "fixed": true, "locked": true},
          "tomb": {"name": "tomb", "in": "hall", "fixed": true, "locked": true},
          "winch": {"name": "winch", "in": "hall", "fixed": true, "states": {"running": {}}}},
        "rules": [
          {"on": {"verb": "dial", "thing": "safe", "answer": ["7351"]}, "do": [{"unlock": "safe"}, {"set": "done"}]},
          {"on": {"verb": "dial", "thing": "safe"}, "do": [{"add": "mistakes"}]},
          {"on": {"verb": "sing"}, "if": [{"state": "safe", "is": "open"}], "do": []},
          {"on": {"verb": "sing"}, "do": []}]})");
}

std::string warnings_of_states(const Json& root) {
    const auto read = world::read_world(written(root));
    REQUIRE(read.faults.empty());
    std::string messages;
    for (const world::Problem& warning : world::warnings_about(read.world)) {
        if (warning.message.find("can never change") != std::string::npos) {
            messages += warning.message;
        }
    }
    return messages;
}

TEST_CASE("a condition on a state that can never change gets a warning") {
    const auto [condition, why] = GENERATE(table<std::string, std::string>(
        {{R"({"state": "winch", "is": "open"})", "always open"},
         {R"({"not": {"state": "winch", "is": "closed"}})", "always open"},
         {R"({"open": "tomb"})", "always locked"},
         {R"({"state": "rock", "is": "locked"})", "never locked"},
         {R"({"lit": "rock"})", "never lit"},
         {R"({"wearing": "rock"})", "never worn"},
         {R"({"all": [{"open": "safe"}, {"lit": "lamp"}, {"wearing": "hat"}]})", ""}}));
    CAPTURE(condition);
    const Json tested = Json::list({json_from(condition)});
    const Json branch = Json::object({{"if", tested}, {"then", Json::list()}});
    for (const Json& root : {put(lighthouse(), {"rules", "2", "if"}, tested),
                             appended(lighthouse(), {"rules", "2", "do"}, branch)}) {
        CHECK_THAT(warnings_of_states(root), Catch::Contains(why));
        CHECK(warnings_of_states(root).empty() == why.empty());
    }
}

TEST_CASE("no example asks about a state that can never change") {
    int count = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator("examples")) {
        if (file.path().filename() == "world.json") {
            CAPTURE(file.path());
            CHECK(warnings_of_states(root_of(file.path().string())).empty());
            ++count;
        }
    }
    CHECK(count > 2);
}

TEST_CASE("a condition's state follows its thing") {
    const auto [thing, state] = GENERATE(table<std::string, std::string>(
        {{"winch", "running"}, {"lamp", "lit"}, {"hat", "worn"}, {"tomb", "open"}, {"rock", "…"}}));
    const JsonPath path{"rules", "2", "if", "0", "state"};
    const Json root =
        with_reference(NameIndex(lighthouse()), *shape_at(lighthouse(), path), path, thing);
    CHECK(root.at(parent_of(path))["is"].text() == state);
}

TEST_CASE("a new effect starts with something that it makes sense for") {
    const auto [key, expected] = GENERATE(table<std::string, std::string>({{"remove", "hat"},
                                                                           {"add", "mistakes"},
                                                                           {"clear", "done"},
                                                                           {"light", "lamp"},
                                                                           {"unlock", "safe"},
                                                                           {"state", "winch"}}));
    const Shape* form = fitting(world::shape_named("effect"), Json::object({{key, Json::of("")}}));
    REQUIRE(form != nullptr);
    const Json effect = initial_value(NameIndex(lighthouse()), *form, {"rules", "2", "do", "0"});
    CHECK(effect[key].text() == expected);
}

TEST_CASE("a new gauge has its name as its label") {
    const auto [root, path] = with_new_entry(NameIndex(lighthouse()), {"gauges"}, "Wrong codes");
    CHECK(root.at(path)["label"].text() == "Wrong codes");
    CHECK(faults_of(root).empty());
}

TEST_CASE("rules for one command have different headings") {
    const NameIndex names(lighthouse());
    CHECK(heading_of_rule(names, 0) == "Dial safe: “7351”");
    CHECK(heading_of_rule(names, 1) == "Dial safe");
    CHECK(heading_of_rule(names, 2) == "Sing, if safe is open");
    CHECK(heading_of_rule(names, 3) == "Sing");
}

TEST_CASE("a list has what exists before what would be new") {
    const auto labels = [](const char* typed) {
        std::string all;
        for (const LabelledId& one :
             ranked({{"a", "Old Engine Room"}, {"b", "Engine Room"}}, typed, true)) {
            all += one.label + ';';
        }
        return all;
    };
    CHECK(labels("Engine") == "Old Engine Room;Engine Room;Engine (new);");
    CHECK(labels("engine room") == "Engine Room;Old Engine Room;");
}

}  // namespace
}  // namespace stanze::editor
