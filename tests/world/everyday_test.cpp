#include <set>
#include <string>

#include "schema/language/pack.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/verbs/everyday_verbs.hpp"

namespace stanze::tests {
namespace {

world::World farm_with(const std::string& keys = R"("rules": [])") {
    return hall_with(R"("things": {
        "bench": {"name": "bench", "in": "hall", "fixed": true},
        "mat": {"name": "mat", "in": "hall", "fixed": true},
        "key": {"name": "key", "in": "mat", "hidden": true},
        "chest": {"name": "chest", "in": "hall", "fixed": true, "container": true, "open": false},
        "fern": {"name": "fern", "in": "hall", "fixed": true, "wording": {"smell": "Damp."}},
        "jug": {"name": "jug", "in": "hall", "description": "Chipped."},
        "cap": {"name": "cap", "in": "hall", "wearable": true},
        "crust": {"name": "crust", "in": "hall"},
        "buns": {"name": "bag of buns", "aliases": ["bun"], "in": "hall", "food": {"count": 4}}},
      "characters": {
        "pip": {"name": "Pip", "in": "hall", "likes": ["buns"], "topics": {"jug": {"say": "Mine."}}},
        "goose": {"name": "goose", "in": "hall"}}, )" +
                     keys);
}

TEST_CASE("every everyday verb has an answer for whatever it names, and changes nothing") {
    Table table(farm_with());
    table.type("take jug");
    const std::string inventory = table.type("inventory");
    const std::string room = table.type("look");
    for (const world::EverydayVerb& verb : world::everyday_verbs()) {
        for (const char* object : {"", " jug", " cap", " fern", " goose", " p1", " me", " floor"}) {
            const std::string line = in_english.pack().table("everyday_verbs").first(verb.name);
            table.type("wait");  // It ends any question.
            const std::string answer = table.type(line + object);
            CAPTURE(line, object, answer);
            CHECK(!answer.empty());
            CHECK(answer.find('{') == std::string::npos);
            CHECK(answer.find("I don't know") == std::string::npos);
            CHECK(answer.find("You see no \"") == std::string::npos);
            CHECK(answer.find("Nothing happens") == std::string::npos);
        }
    }
    CHECK(table.type("inventory") == inventory);
    CHECK(table.type("look") == room);
}

TEST_CASE("each pack has words for every everyday verb, and gives none to two of them") {
    for (const Language language : Language::all()) {
        std::set<std::string> seen;
        const WordTable& words = language.pack().table("everyday_verbs");
        CHECK(words.rows.size() == world::everyday_verbs().size());
        for (const world::EverydayVerb& verb : world::everyday_verbs()) {
            CAPTURE(language.code(), verb.name);
            CHECK(!words[verb.name].empty());
            for (const std::string& phrase : words[verb.name]) {
                CHECK(seen.insert(phrase).second);
            }
        }
    }
}

TEST_CASE("an everyday answer fits what is named, and onlookers see what is social") {
    Table table(farm_with());
    CHECK(table.type("sit on the bench") == "You sit on the bench for a moment, and get up again.");
    CHECK(table.read_by(1) == "p0 sits on the bench for a moment.");
    CHECK(table.type("sit by the fern") == "You rest beside the fern for a moment.");
    CHECK(table.read_by(1).empty());
    CHECK(table.type("embrace p1") == "You give p1 a hug.");
    CHECK(table.read_by(1) == "p0 gives you a hug.");
    CHECK(table.read_by(2) == "p0 gives p1 a hug.");
    CHECK(table.type("shake Pip's hand") == "You offer Pip your hand.");
    CHECK(table.type("push pip") == "You doubt that Pip would care for that.");
    CHECK(table.type("get on bench") == "Climbing the bench would get you nowhere.");
    CHECK(table.type("pull") == "What do you want to pull?");
    CHECK(table.type("fern") == "You tug at the fern, and nothing comes of it.");
    CHECK(table.type("smell fern") == "Damp.");
    CHECK(table.type("buy a beer") == "There is no shop here to buy from.");
    CHECK_THAT(table.type("hug unicorn"), Catch::Contains("You see no"));
    CHECK_THAT(table.type("actions") + table.type("help"), !Catch::Contains("hug"));
}

TEST_CASE("a rule comes first, under any word for the verb, and a relative is suggested") {
    Table table(farm_with(R"("wording": {"dance": "Not in these shoes."}, "rules": [
        {"on": {"verb": "stroke", "thing": "goose"}, "do": [{"tell": "It hisses."}]},
        {"on": {"verb": "pull", "thing": "fern"}, "do": [{"tell": "It holds."}]},
        {"on": {"verb": "turn", "thing": "bench"}, "secret": true, "do": [{"tell": "Click."}]},
        {"on": {"verb": "look behind", "thing": "bench"}, "do": [{"tell": "Fluff."}]},
        {"on": {"verb": "pour", "thing": "jug", "target": "fern"}, "do": [{"tell": "Glug."}]}])"));
    CHECK(table.type("dance") == "Not in these shoes.");
    CHECK(table.type("pat the goose") == "It hisses.");
    CHECK(table.type("stroke pip") == "You give Pip a friendly pat.");
    CHECK_THAT(table.type("push fern"), Catch::Contains("You could try \"pull fern\"."));
    CHECK_THAT(table.type("pull bench") + table.type("push bench"),
               !Catch::Contains("Click") && !Catch::Contains("\"turn"));
    CHECK(table.type("search bench") == "Fluff.");
    CHECK_THAT(table.type("look under bench"), Catch::Contains("look behind bench"));
    CHECK_THAT(table.play({"take jug", "water fern"}), Catch::Contains("\"pour jug"));
    CHECK(table.type("look under mat") == "You find the key.");
}

TEST_CASE("nothing is opened, eaten or handed over unasked") {
    Table table(farm_with(R"("rules": [
        {"on": {"verb": "give", "thing": "crust", "target": "goose"},
         "do": [{"remove": "crust"}, {"tell": "Gulp."}]},
        {"on": {"verb": "give", "thing": "cap", "target": "goose"}, "do": [{"tell": "Honk."}]}])"));
    table.play({"take all", "wear cap"});
    const std::string inventory = table.type("inventory");
    CHECK(table.type("look under chest") == "You find nothing new under the chest.");
    CHECK(table.type("show cap to p1") == "You show the cap to p1.");
    CHECK(table.type("show p1 the jug") == "You show the jug to p1.");
    CHECK(table.read_by(1) == "p0 shows you the jug.\nChipped.");
    CHECK_THAT(table.type("show jug to pip"), Catch::Contains("Mine."));
    CHECK(table.type("show cap to goose") == "Honk.");
    CHECK_THAT(table.type("show crust to goose"), Catch::Contains("\"give crust to goose\""));
    table.play({"use cap on p1", "taste buns", "feed jug to p1"});
    for (const char* line : {"give pip a bun", "give pip two buns", "give one of the buns to pip",
                             "give bun to p1", "drop a bun", "feed pip", "feed pip with a bun"}) {
        CAPTURE(line);
        CHECK_THAT(table.type(line), Catch::Contains("all or nothing"));
    }
    CHECK(table.type("inventory") == inventory);
    CHECK_THAT(table.type("x buns"), Catch::Contains("4 of 4"));
    CHECK(table.type("feed goose") == "Gulp.");
    CHECK(table.type("give buns to pip") == "You give the bag of buns to Pip.");
}

TEST_CASE("somebody who has just left can be followed") {
    Table table(farm_with());
    CHECK_THAT(table.type("follow p1"), Catch::Contains("same place"));
    table.type("east", 1);
    CHECK_THAT(table.type("follow p1"), Catch::Contains("Yard"));
    table.type("west", 1);
    CHECK_THAT(table.type("follow"), Catch::Contains("Hall"));
    table.type("east", 1);
    CHECK_THAT(table.type("follow unicorn"), Catch::Contains("can't tell"));
    table.let_pass(200);
    CHECK_THAT(table.type("follow p1"), Catch::Contains("can't tell"));
}

}  // namespace
}  // namespace stanze::tests
