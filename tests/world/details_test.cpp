#include <string>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/file/load.hpp"
#include "world/matching/unwritten_details.hpp"

namespace stanze::tests {
namespace {

world::World attic() {
    return world_from(R"({"format": 1, "title": "T", "start": "attic",
      "clock": {"start": 19, "hour": 10},
      "rooms": {
        "attic": {"name": "Attic", "exits": {"down": "hole"},
          "description": "A dirty window lets in the sky. Mr. Lee's trunks line the walls; a lamp stands on the sill. There is cheese somewhere.",
          "night": "An owl sits in the rafters.",
          "details": {"window, panes": "Cracked, {name}.", "sky": "Grey.", "gutter": ""}},
        "hole": {"name": "Hole", "dark": true, "exits": {"up": "attic"},
          "description": "Bones lie about.", "details": {"skull": "It grins."}}},
      "things": {
        "lamp": {"name": "lamp", "in": "attic", "description": "It has a dent."},
        "knife": {"name": "cheese knife", "in": "attic", "description": "Blunt."},
        "kite": {"name": "kite", "aliases": ["sky"], "in": "attic", "details": {"tail": "Long."}},
        "ring": {"name": "ring", "in": "attic", "hidden": true, "description": "It has a ruby.",
          "details": {"motto": "Ever."}},
        "book": {"name": "book", "in": "attic", "description": "The password is swordfish."}},
      "rules": [{"on": {"verb": "examine", "thing": "book"}, "do": [{"tell": "It is shut."}]}]})");
}

TEST_CASE("a detail is looked at by any of its names, and beats an alias or an adjective") {
    Table table(attic());
    for (const char* line : {"x window", "look at the panes", "examine pane", "x dirty window",
                             "look out of the window", "read window"}) {
        CAPTURE(line);
        CHECK(table.type(line) == "Cracked, p0.");
    }
    CHECK(table.read_by(1).empty());
    CHECK(table.type("x tail") == "Long.");
    CHECK(table.type("x the kite's tail") == "Long.");
    CHECK(table.type("x sky") == "Grey.");
    CHECK_THAT(table.type("x cheese"), Catch::Contains("There is cheese somewhere."));
    CHECK(table.type("x cheese knife") == "Blunt.");
    CHECK(table.type("x gutter") == "You notice nothing special there.");
}

TEST_CASE("a word of a description in sight is answered with its sentence") {
    Table table(attic());
    CHECK(table.type("x trunk") ==
          "Mr. Lee's trunks line the walls. You make out no more than that.");
    CHECK_THAT(table.type("x dent"), Catch::Contains("It has a dent."));
    for (const char* line : {"x there", "x is", "x owl", "x unicorn", "x green window"}) {
        CAPTURE(line);
        CHECK_THAT(table.type(line), Catch::Contains("You see no"));
    }
    table.let_pass(15);
    CHECK_THAT(table.type("x owl"), Catch::Contains("An owl sits in the rafters."));
    CHECK_THAT(table.type("x trunks"), Catch::Contains("You see no"));
}

TEST_CASE("other verbs on a detail are refused, unless it only says where") {
    Table table(attic());
    CHECK(table.type("take trunks") == "That is not something that you can take from here.");
    CHECK_THAT(table.type("open window"), Catch::Contains("nothing comes of it"));
    CHECK(table.type("look behind trunks") == "You find nothing new behind there.");
    CHECK_THAT(table.play({"x lamp", "x window", "take it"}), Catch::Contains("not something"));
    CHECK(table.type("take lamp from sill") == "You take the lamp.");
    CHECK(table.type("put lamp on sill") == "You can't put things there.");
    CHECK(table.type("put lamp on the floor") == "You drop the lamp.");
}

TEST_CASE("details give away nothing that is hidden, withheld, gone or in the dark") {
    Table table(attic());
    table.play({"take lamp", "down"}, 1);
    for (const char* line : {"x ruby", "x motto", "x swordfish", "x password", "x lamp"}) {
        CAPTURE(line);
        CHECK_THAT(table.type(line), Catch::Contains("You see no"));
    }
    for (const char* line : {"x bones", "x skull", "x floor", "take skull"}) {
        CAPTURE(line);
        CHECK(table.type(line, 1) == "It is too dark to find anything.");
    }
}

TEST_CASE("the words that have no text are listed") {
    const world::World loaded = attic();
    const auto all = world::unwritten_details(loaded);
    REQUIRE(!all.empty());
    CHECK(loaded[all.front().owner].name == "Attic");
    CHECK(all.front().words == std::vector<std::string>{"walls", "sill", "owl", "rafters"});
}

TEST_CASE("a detail needs a name of its own") {
    const auto faults = world::read_world(R"({"format": 1, "title": "T", "start": "a", "rooms": {
        "a": {"name": "A", "details": {"wall, door": "x", "the door": "y", ",": "z"}}}})")
                            .faults;
    REQUIRE(faults.size() == 2);
    CHECK_THAT(faults[0].message, Catch::Contains("already called"));
    CHECK_THAT(faults[1].message, Catch::Contains("needs one or more names"));
}

}  // namespace
}  // namespace stanze::tests
