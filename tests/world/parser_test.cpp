#include <catch2/catch.hpp>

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
                   "sword": {"name": "Excalibur", "in": "a"}},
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
        {"give coat", "Whom do you want to give the coat with tails to?"},
        {"give p1 the red key", "You aren't carrying the red key."},
        {"west", "You can't go that way. Exits: northeast, trap door, down."},
        {"go", "Which way do you want to go?"},
        {"say", "What do you want to say?"},
        {"quit smoking", R"(Type "quit" by itself.)"},
        {"@old tom Evening, all.", "You whisper to Old Tom: Evening, all."},
        {"@Tom: hello", "You whisper to Old Tom: hello"},
        {"@p1 :) hi", "You whisper to p1: :) hi"},
        {"whisper to p1 hi", "You whisper to p1: hi"},
        {"@p hi", R"(Nobody called "p" is here, so nothing was whispered.)"},
        {"xyzzy", R"(I don't know the command "xyzzy". Type "help" for a list.)"},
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
