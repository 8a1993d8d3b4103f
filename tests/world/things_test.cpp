#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

TEST_CASE("the load that a player can carry falls with health") {
    Table table(hall_with(R"("carry": 10,
        "things": {"anvil": {"name": "anvil", "in": "hall", "weight": 8},
                   "bag": {"name": "bag", "in": "hall", "container": true},
                   "brick": {"name": "brick", "in": "bag", "weight": 3}},
        "rules": [{"on": {"verb": "trip"}, "do": [{"health": "actor", "by": -50}]}])"));
    CHECK(table.type("take anvil") == "You take the anvil.");
    CHECK_THAT(table.type("take bag"), Contains("too heavy"));
    CHECK_THAT(table.play({"drop anvil", "trip", "take anvil"}), Contains("too heavy"));
    CHECK(table.type("score") == "Points: 0. Health: 50. Load: 0 of 7.");
}

TEST_CASE("a hidden thing is found by searching and scores once") {
    Table table(hall_with(
        R"("things": {"gem": {"name": "gem", "in": "hall", "hidden": true, "points": 5}})"));
    CHECK(table.type("take gem") == R"(You see no "gem" here.)");
    CHECK(table.type("search") == "You find the gem.");
    CHECK(table.type("take gem") == "You take the gem.\nYou score 5 points.");
    CHECK(table.play({"drop gem", "take gem"}) == "You take the gem.");
}

TEST_CASE("a locked chest hides its contents until its key opens it") {
    Table table(hall_with(R"("things": {
        "chest": {"name": "chest", "in": "hall", "container": true, "locked": true, "key": "key"},
        "key": {"name": "key", "in": "hall"}, "gem": {"name": "gem", "in": "chest"},
        "shelf": {"name": "shelf", "in": "hall", "surface": true}})"));
    CHECK(table.type("take gem") == R"(You see no "gem" here.)");
    table.type("take key");
    CHECK(table.type("open chest", 1) == "p0 has the key.");
    CHECK_THAT(table.type("open chest"), Contains("You unlock the chest") && Contains("gem"));
    CHECK(table.type("put gem on shelf") == "You take the gem.\nYou put the gem on the shelf.");
    CHECK(table.play({"close chest", "put gem in chest"}) ==
          "You take the gem.\nYou open the chest.\nYou put the gem in the chest.");
}

TEST_CASE("a door stands on both sides and opens on the way through") {
    Table table(world_from(R"({"format": 1, "title": "T", "start": "a",
        "rooms": {"a": {"name": "A", "exits": {"n": {"to": "b", "door": "door"}}},
                  "b": {"name": "B", "exits": {"s": {"to": "a", "door": "door"}}}},
        "things": {"door": {"name": "door", "locked": true, "key": "key"}, "key": {"name": "key", "in": "a"}}})"));
    CHECK_THAT(table.play({"take key", "n"}), Contains("You open the door.\nB\n"));
    CHECK_THAT(table.type("lock door"), Contains("You lock the door"));
    CHECK(table.type("n", 1) == "You have no key that fits the door.");
}

TEST_CASE("a light shows a dark room to all who are there until it burns down") {
    Table table(world_from(R"({"format": 1, "title": "T", "start": "a",
        "rooms": {"a": {"name": "A", "exits": {"d": "b"}}, "b": {"name": "B", "dark": true}},
        "things": {"candle": {"name": "candle", "in": "a", "burns": 10}, "gem": {"name": "gem", "in": "b"}}})"));
    CHECK_THAT(table.type("d", 1), !Contains("gem"));
    table.play({"take candle", "d", "light candle"});
    CHECK_THAT(table.type("look", 1), Contains("gem"));
    table.let_pass(6);
    table.type("put out candle");
    table.let_pass(100);
    table.type("light candle");
    CHECK(table.let_pass(3).empty());
    CHECK(table.let_pass(1) == "The candle burns out.");
    CHECK(table.type("light candle") == "The candle has burnt out.");
    CHECK_THAT(table.type("look", 1), !Contains("gem"));
}

TEST_CASE("food is used up helping by helping") {
    Table table(hall_with(
        R"("things": {"pie": {"name": "pie", "in": "hall", "food": {"count": 2, "health": -10}}})"));
    CHECK_THAT(table.type("eat pie"), Contains("Your health falls to 90.") && !Contains("last"));
    CHECK_THAT(table.type("eat pie"), Contains("That is the last of the pie."));
    CHECK(table.type("i") == "You are carrying nothing.");
}

TEST_CASE("a thing is worn until it leaves its wearer") {
    Table table(hall_with(R"("things": {"hat": {"name": "hat", "in": "hall", "wearable": true}},
        "rules": [{"on": {"verb": "bow"}, "if": [{"wearing": "hat"}], "do": [{"tell": "Yes"}], "else": "No"}])"));
    CHECK(table.play({"take hat", "bow"}) == "No");
    CHECK(table.play({"put hat on", "bow"}) == "Yes");
    CHECK(table.play({"drop hat", "take hat", "bow"}) == "No");
}

TEST_CASE("two parts make a whole whichever way it is put") {
    const std::string line = GENERATE("combine rod with line", "use line on rod", "tie line to rod",
                                      "combine rod and line");
    Table table(hall_with(R"("things": {"rod": {"name": "rod", "in": "hall"},
        "line": {"name": "line", "in": "hall"}, "tackle": {"name": "tackle", "parts": ["rod", "line"]}})"));
    CHECK(table.play({line, "i"}) == "You are carrying: tackle.");
}

TEST_CASE("a trade is all or nothing") {
    Table table(hall_with(
        R"("things": {"egg": {"name": "egg", "in": "hall"}, "coin": {"name": "coin", "in": "hall"}})"));
    table.type("take coin", 1);
    table.play({"take egg", "offer egg for coin"});
    CHECK_THAT(table.read_by(1), Contains("p0 offers you the egg for the coin."));
    CHECK(table.type("accept", 2) == "No offer stands.");
    SECTION("accepted") {
        CHECK(table.play({"accept", "i"}, 1) == "You are carrying: egg.");
        CHECK(table.type("i") == "You are carrying: coin.");
    }
    SECTION("declined") {
        CHECK(table.play({"decline", "accept"}, 1) == "No offer stands.");
    }
    SECTION("with one side gone") {
        table.type("drop egg");
        CHECK(table.play({"accept", "i"}, 1) == "You are carrying: coin.");
    }
}

}  // namespace
}  // namespace stanze::tests
