#include <string>

#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

// A hidden strip runs across the hall, between where players start and the way east.
world::World strip_world(const std::string& crossing, const std::string& on_entering = "") {
    return world_from(R"({"format": 1, "title": "T", "start": "hall", "rooms": {
        "hall": {"name": "Hall", "exits": {"east": {"to": "yard", "door": "door"}, "west": "pit"},
                 "scene": {"spots": {"strip": {"area": [[900, 0], [1000, 0], [1000, 720], [900, 720]]},
                                     "idol": {"at": [1150, 620]}}}},
        "yard": {"name": "Yard", "exits": {"west": {"to": "hall", "door": "door"}}},
        "pit": {"name": "Pit", "exits": {"east": "hall"}}},
        "things": {
            "door": {"name": "door", "open": false},
            "idol": {"name": "idol", "in": "hall"},
            "boots": {"name": "boots", "in": "hall"},
            "strip": {"name": "strip", "in": "hall", "fixed": true, "hidden": true,
                      "crossing": {"exits": ["east"], "things": ["idol"])" +
                      crossing + R"(}}},
        "rules": [{"on": {"enter": "strip"}, "do": [{"tell": "Snap."})" +
                      on_entering + R"(]},
                  {"on": {"leave": "strip"}, "do": [{"tell": "Phew."}]}]})");
}

Command walk_beyond() {
    return {.verb = "go", .to = Point{1100, 620}};
}

int x_of_first_player(const Table& table) {
    return table.scene().find_person(Table::id(0))->at.x;
}

TEST_CASE("A trap springs once for whoever goes for what lies beyond it") {
    Table table(strip_world(""));
    CHECK(!has_text(table.play({"x idol"}) + table.type("take boots"), "Snap."));
    CHECK(table.type("take idol") == "Snap.\nPhew.\nYou take the idol.");
    CHECK(!has_text(table.type("drop idol"), "Snap."));
    const std::string walk = table.type("east", 1);
    CHECK(
        (walk.starts_with("Snap.\nPhew.\n") && walk.rfind("Snap.") == 0 && has_text(walk, "Yard")));
    CHECK(has_text(table.play({"west", "west", "go to yard"}, 1), "Snap."));
    CHECK(table.act(walk_beyond(), 2) == "Snap.\nPhew.");
}

TEST_CASE("A trap that carries the player off ends their command") {
    Table table(strip_world("", R"(, {"teleport": "pit"})"));
    CHECK(has_text(table.type("take idol"), "Pit"));
    CHECK(!has_text(table.type("inventory"), "idol"));
    CHECK(has_text(table.play({"east", "east"}), "Pit"));
}

TEST_CASE("A trap that begins a cut-scene stops the player once") {
    Table table(strip_world("", R"(, {"cutscene": [{"wait": 1}]})"));
    CHECK(!has_text(table.type("take idol"), "You take"));
    table.let_pass(8);
    CHECK(table.type("take idol") == "Phew.\nYou take the idol.");
}

TEST_CASE("A barrier keeps out those who type and those who click") {
    Table table(strip_world(R"(, "if": [{"has": "boots"}], "else": "Too hot.")"));
    CHECK(table.act(walk_beyond()) == "Too hot.");
    CHECK((x_of_first_player(table) > 890 && x_of_first_player(table) < 900));
    CHECK(table.type("take idol") == "Too hot.");
    CHECK(table.type("east") == "Too hot.");
    CHECK(x_of_first_player(table) < 900);
    table.type("take boots");
    CHECK(table.act(walk_beyond()) == "Snap.\nPhew.");
    CHECK(has_text(table.type("east"), "Yard"));
}

TEST_CASE("A barrier is judged anew for each command of a line") {
    Table table(strip_world(R"(, "if": [{"has": "boots"}], "else": "Too hot.")"));
    CHECK(table.type("take boots. take idol. drop boots. east").ends_with("Too hot."));
}

}  // namespace
}  // namespace stanze::tests
