#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

world::World cloakroom() {
    return world_from(R"({"format": 1, "title": "T", "start": "a",
        "rooms": {"a": {"name": "A", "exits": {"North-East": "b", "Trap Door": "b", "down": "b"}},
                  "b": {"name": "B"}},
        "things": {"coat": {"name": "a coat with tails", "in": "a"},
                   "red": {"name": "red key", "in": "a"}, "blue": {"name": "blue key", "in": "a"},
                   "ring": {"name": "key ring", "in": "a"},
                   "c1": {"name": "coin", "in": "a"}, "c2": {"name": "coin", "in": "a"},
                   "sword": {"name": "Excalibur", "in": "a"},
                   "cruet": {"name": "salt and pepper", "in": "a"}, "star": {"name": "north star", "in": "a"},
                   "pudding": {"name": "crème brûlée", "in": "a"}, "hat": {"name": "Tom's hat", "in": "a"},
                   "book": {"name": "книга", "in": "a"}},
        "characters": {"tom": {"name": "Old Tom", "in": "a"}}})");
}

TEST_CASE("a line is understood") {
    const auto [line, answer] = GENERATE(table<std::string, std::string>({
        {"Take the RED key.", "You take the red key."},
        {"pick up coat with tails", "You take the coat with tails."},
        {"take coin", "You take the coin."},
        {"take excalibur", "You take Excalibur."},
        {"take key", "Which do you mean: the red key or the blue key?"},
        {"take spoon", R"(You see no "spoon" here.)"},
        {"take tom", "Old Tom would rather not be carried."},
        {"look at old tom", "You see nothing special about Old Tom."},
        {"use red key on spoon", R"(You see no "spoon" here.)"},
        {"use red key with blue key", "Nothing happens."},
        {"give p1 the red key", "You take the red key.\nYou give the red key to p1."},
        {"pick the red key up", "You take the red key."},
        {"take red key and blue key", "You take the red key.\nYou take the blue key."},
        {"take red key then drop it", "You take the red key.\nYou drop the red key."},
        {"Take red key. Drop it!", "You take the red key.\nYou drop the red key."},
        {"take second key", "You take the blue key."},
        {"take salt and pepper", "You take the salt and pepper."},
        {"take north star", "You take the north star."},
        {"take creme brulee", "You take the crème brûlée."},
        {"Take Tom’s hat…", "You take Tom's hat."},
        {"take КНИГА", "You take the книга."},
        {"tkae coin", R"(I don't know the command "tkae". Did you mean "take"?)"},
        {"take excalibor", R"(You see no "excalibor" here. Did you mean "Excalibur"?)"},
        {"again", "There is no command to repeat."},
        {"west", "You can't go that way. Exits: northeast, trap door, down."},
        {"go", "Which way do you want to go?"},
        {"say", "What do you want to say?"},
        {"quit smoking", R"(Type "quit" by itself.)"},
        {"@old tom Evening, all.", "You whisper to Old Tom: Evening, all."},
        {"@Tom: hello", "You whisper to Old Tom: hello"},
        {"@p1 :) hi", "You whisper to p1: :) hi"},
        {"whisper to p1 hi", "You whisper to p1: hi"},
        {"@p hi", R"(Nobody called "p" is here, so nothing was whispered.)"},
        {"frotz", R"(I don't know the command "frotz". Type "actions" to see what you can do.)"},
    }));
    CHECK(Table(cloakroom()).type(line) == answer);
}

TEST_CASE("a direction is understood however it is written") {
    const std::string line = GENERATE("ne", "NE", "northeast", "north east", "go north-east", "d",
                                      "trap door", "go through the trap door");
    CHECK(Table(cloakroom()).type(line) == "B\nExits: none.\nThings: none.\nHere: only you.");
}

TEST_CASE("of two things that fit a name the one that suits the verb is meant") {
    Table table(cloakroom());
    table.type("take red key");
    CHECK(table.type("drop key") == "You drop the red key.");
    table.type("take red key");
    CHECK(table.type("take key") == "You take the blue key.");
}

TEST_CASE("a question takes a word or a phrase or a number or gives way") {
    const auto [reply, answer] = GENERATE(table<std::string, std::string>({
        {"blue", "You take the blue key."},
        {"the blue one", "You take the blue key."},
        {"2", "You take the blue key."},
        {"first", "You take the red key."},
        {"take coin", "You take the coin."},
    }));
    CHECK(Table(cloakroom()).play({"take key", reply}) == answer);
}

TEST_CASE("a command that lacks a noun asks for it") {
    CHECK(Table(cloakroom()).play({"take", "coin"}) == "You take the coin.");
    CHECK(Table(cloakroom()).play({"take coin", "give it", "p1"}) == "You give the coin to p1.");
}

TEST_CASE("all and all but and again") {
    Table table(cloakroom());
    table.play({"take coin", "again", "take red key, blue key and ring"});
    CHECK(table.type("drop all but red key and ring") ==
          "You drop the blue key.\nYou drop the coin.\nYou drop the coin.");
    CHECK(table.type("drop all") == "You drop the red key.\nYou drop the key ring.");
    CHECK(table.type("drop all") == "There is nothing to drop.");
}

TEST_CASE("go to finds the way to a room only once it has been seen") {
    Table table(world_from(R"({"format": 1, "title": "T", "start": "a", "rooms": {
        "a": {"name": "Porch", "exits": {"n": "b"}}, "b": {"name": "Hall", "exits": {"s": "a", "n": "c"}},
        "c": {"name": "Attic", "exits": {"s": "b"}}}})"));
    CHECK_THAT(table.type("go to attic"), Catch::StartsWith("You know no way"));
    table.type("n. n. s. s");
    CHECK_THAT(table.type("go to the attic"), Catch::Contains("Attic\nExits: south."));
}

TEST_CASE("a line of too many commands stops at the limit") {
    std::string line;
    for (int count = 0; count < 60; ++count) {
        line += "i. ";
    }
    CHECK_THAT(Table(cloakroom()).type(line),
               Catch::EndsWith("the limit is 50 commands in a line."));
}

TEST_CASE("all that actions lists is understood") {
    const std::string listed = Table(mill()).type("actions");
    const auto lines = text::split(listed, '\n');
    REQUIRE(lines.size() > 5);
    for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) {
        INFO(line);
        CHECK_THAT(Table(mill()).type(std::string(line)), !Catch::Contains("You see no") &&
                                                              !Catch::Contains("I don't know") &&
                                                              !Catch::Contains("Which"));
    }
}

TEST_CASE("those who are there read where an arrival comes from") {
    const auto [way, seen] = GENERATE(table<std::string, std::string>({
        {"ne", "p0 arrives from the southwest."},
        {"down", "p0 arrives from above."},
        {"trap door", "p0 arrives."},
    }));
    Table table(cloakroom());
    table.type("down", 1);
    table.type(way);
    CHECK(table.read_by(1) == seen);
}

}  // namespace
}  // namespace stanze::tests
