#include <string>
#include <utility>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "tests/world/typist.hpp"

namespace stanze::tests {
namespace {

world::World harbour() {
    return world_from(R"({"format": 1, "title": "T", "start": "quay",
      "rooms": {
        "quay": {"name": "Quay", "exits": {"north": "yard", "south": "pond", "down": "drain",
                                           "aboard": "deck", "spiral staircase": "loft"},
          "description": "The way north is an iron arch. A hatch goes down, and a gangway leads aboard. One path runs south to a shed."},
        "yard": {"name": "Yard", "exits": {"south": "quay", "north": "foot"},
          "description": "The tower is north."},
        "foot": {"name": "Winding Room", "exits": {"south": "yard", "up": "landing"}},
        "landing": {"name": "Landing", "exits": {"down": "foot", "up": "top"}},
        "top": {"name": "Tower Top", "exits": {"down": "landing"}},
        "pond": {"name": "Mill Pond", "exits": {"north": "quay"}},
        "drain": {"name": "Drain", "exits": {"up": "quay"}},
        "deck": {"name": "Deck", "exits": {"ashore": "quay"}},
        "loft": {"name": "Loft", "exits": {"down": "quay"}}},
      "things": {
        "arch": {"name": "iron arch", "in": "quay", "fixed": true},
        "bell": {"name": "bell", "in": "quay", "fixed": true},
        "winch": {"name": "winch", "in": "quay", "fixed": true},
        "crank": {"name": "crank", "in": "quay"},
        "key": {"name": "small brass key", "in": "quay"},
        "big": {"name": "big iron key", "in": "quay"},
        "chest": {"name": "chest", "in": "quay", "fixed": true, "container": true,
                  "open": false},
        "bellows": {"name": "pair of bellows", "in": "chest"},
        "book": {"name": "notebook", "description": "Figures."}},
      "characters": {"nan": {"name": "Nan", "in": "pond", "topics": {"fish": "Biting."}}},
      "rules": [
        {"on": {"verb": "fit", "thing": "crank", "target": "winch"}, "do": [{"remove": "crank"}]},
        {"on": {"verb": "turn", "thing": "winch"}, "do": [{"tell": "It winds."}]},
        {"on": {"verb": "ring", "thing": "bell"},
         "do": [{"tell": "A gull drops something. See the last column."}, {"move": "book", "to": "actor"}]}]})");
}

std::string room_after(const std::vector<std::string>& lines) {
    Table table(harbour());
    table.play(lines);
    return table.game().room_of(Table::id(0)).value;
}

TEST_CASE("a place counts for more than a route, and a route for more than a heading") {
    const world::World world = harbour();
    const std::vector<std::pair<std::string, std::string>> lines{
        {"walk down to the millpond", "go south"},
        {"head back over to the old yard to find some rope", "go north"},
        {"go out on deck", "go aboard"},
        {"walk down the gangway", "go aboard"},
        {"go through the arch", "go north"},
        {"take the path to the shed", "go south"},
        {"follow the path", "go south"},
        {"climb down the hatch", "go down"},
        {"climb the staircase", "go spiral staircase"},
        {"pop into the yard", "go north"},
        {"check out the yard", "go north"},
        {"down to the pond", "go south"},
        {"walk over to the bell", "examine bell"},
        {"check out the bell", "check bell"},
        {"go down to the beach", "?beach"},
        {"go and take the crank", "take crank"},
        {"don't go through the arch", "?don't"},
    };
    for (const auto& [line, meaning] : lines) {
        CAPTURE(line);
        CHECK(Typist(world, in_english).read(line) == meaning);
    }
}

TEST_CASE("a player goes on, and to what they have seen or read of") {
    CHECK(room_after({"n", "carry on"}) == "foot");
    CHECK(room_after({"n", "n", "u", "keep climbing"}) == "top");
    CHECK(room_after({"n", "n", "u", "u", "go up the stairs"}) == "top");
    CHECK(room_after({"n", "s", "go to the tower"}) == "foot");
    CHECK(room_after({"n", "n", "u", "u", "go to quay", "go to the top of the tower"}) == "top");
    CHECK(room_after({"go see Nan"}) == "quay");
    CHECK(room_after({"s", "n", "n", "go see Nan"}) == "pond");
    CHECK(room_after({"n", "go back to the bell"}) == "quay");
    Table table(harbour());
    CHECK_THAT(table.play({"s", "n", "go and ask Nan about fish"}), Catch::Contains("Biting."));
}

TEST_CASE("words that a name or a command can do without are passed over") {
    const world::World world = harbour();
    const std::vector<std::pair<std::string, std::string>> lines{
        {"take the little key", "take key"},
        {"take my trusty crank", "take crank"},
        {"take the golden key", "?golden key"},
        {"take the other crank", "?other crank"},
        {"ring the bell with all my might", "ring bell"},
        {"open the chest to see what's inside", "open chest"},
        {"open the chest next to the wall", "open chest"},
    };
    for (const auto& [line, meaning] : lines) {
        CAPTURE(line);
        CHECK(Typist(world, in_english).read(line) == meaning);
    }
}

TEST_CASE("what has just been shown, given, fitted or told of can be named") {
    Table table(harbour());
    CHECK_THAT(table.play({"open chest", "look inside"}), Catch::Contains("bellows"));
    CHECK(table.type("take them") == "You take the pair of bellows.");
    CHECK_THAT(table.type("x gull"), Catch::Contains("You see no"));
    CHECK(table.play({"ring bell", "read it"}) == "Figures.");
    CHECK(table.type("read the last column") == "Figures.");
    CHECK(table.type("x gull") == "You notice nothing special there.");
    CHECK(table.play({"take crank", "fit crank on winch", "turn the crank"}) == "It winds.");
    CHECK_THAT(table.play({"n", "x gull"}), Catch::Contains("You see no"));
}

}  // namespace
}  // namespace stanze::tests
