#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

world::World with_rules(const std::string& rules) {
    return hall_with(R"("things": {"box": {"name": "box", "in": "hall"},
                                   "bag": {"name": "bag", "in": "box"}, "gem": {"name": "gem"}},
                        "characters": {"cat": {"name": "cat", "in": "hall"}},
                        "rules": [)" +
                     rules + "]");
}

TEST_CASE("the first rule that holds runs and otherwise the first match's else is told") {
    Table table(with_rules(R"(
        {"on": {"verb": "take", "thing": "box"}, "if": [{"flag": "a"}], "do": [{"tell": "A"}], "else": "Not A"},
        {"on": {"verb": "take"}, "if": [{"flag": "b"}], "do": [{"tell": "B"}], "else": "Not B"},
        {"on": {"verb": "hum"}, "do": [{"set": "b"}]},
        {"on": {"verb": "sing"}, "do": [{"set": "a"}]})"));
    CHECK(table.type("take box") == "Not A");
    CHECK(table.type("take bag") == "Not B");
    table.type("hum");
    CHECK(table.type("take box") == "B");
    table.type("sing");
    CHECK(table.type("get box") == "A");
}

TEST_CASE("without an else the verb acts as usual") {
    Table table(with_rules(R"(
        {"on": {"verb": "take", "thing": "box"}, "if": [{"flag": "a"}], "do": []},
        {"on": {"verb": "take", "thing": "box"}, "if": [{"flag": "a"}], "do": [], "else": "Second"},
        {"on": {"verb": "eat", "thing": "bag"}, "if": [{"flag": "a"}], "do": []})"));
    CHECK(table.type("take box") == "You take the box.");
    CHECK(table.type("eat bag") == "You can't eat the bag.");
    CHECK(table.type("eat") == "What do you want to eat?");
}

TEST_CASE("a rule that fires once does so for all players and then steps aside") {
    Table table(with_rules(
        R"({"on": {"verb": "take", "thing": "box"}, "once": true, "do": [{"tell": "Hot!"}], "else": "No"})"));
    CHECK(table.type("take box", 0) == "Hot!");
    CHECK(table.type("take box", 1) == "You take the box.");
}

TEST_CASE("a rule may be filed under a synonym or a verb of several words") {
    Table table(with_rules(R"(
        {"on": {"verb": "Look", "thing": "box"}, "do": [{"tell": "Looked"}]},
        {"on": {"verb": "say friend"}, "do": [{"tell": "Opened"}]},
        {"on": {"verb": "turn on", "thing": "box"}, "do": [{"set": "on"}]})"));
    CHECK(table.type("x box") == "Looked");
    CHECK(table.type("say friend") == "Opened");
    CHECK(table.type("say foe") == "You say: foe");
    CHECK(table.type("turn on the box") == "You turn on the box.");
    CHECK(table.read_by(1) == "p0 turns on the box.");
}

TEST_CASE("onlookers see what a rule really did") {
    Table table(with_rules(R"(
        {"on": {"verb": "take", "thing": "box"}, "do": [{"set": "burnt"}, {"tell": "Ow."}]},
        {"on": {"verb": "smell", "thing": "box"}, "do": [{"tell": "Cedar."}]},
        {"on": {"verb": "smash", "thing": "box"}, "do": [{"remove": "box"}, {"move": "gem", "to": "hall"}, {"remove": "cat"}]})"));
    table.type("take box");
    CHECK(table.read_by(1) == "p0 tries to take the box.");
    table.type("smell box");
    CHECK(table.read_by(1).empty());
    table.type("smash box");
    CHECK(table.read_by(1) == "p0 smashes the box.\nThe gem appears.\nThe cat leaves.");
}

TEST_CASE("no rule reaches what another player holds or what is out of sight") {
    Table table(with_rules(R"({"on": {"verb": "eat"}, "do": [{"tell": "Eaten"}]})"));
    table.type("take box", 1);
    CHECK(table.type("eat bag") == "p1 has the bag.");
    CHECK(table.act(Command{"eat", {"gem"}}) == "You don't see that here.");
    CHECK(table.act(Command{"take", {"hall"}}) == "You don't see that here.");
    table.game().leave(Table::id(1));
    CHECK(table.act(Command{"examine", {"box"}}) == "p1 is away, with the box.");
}

TEST_CASE("moving a thing into its own contents loses neither") {
    Table table(with_rules(R"({"on": {"verb": "fold"}, "do": [{"move": "box", "to": "bag"}]})"));
    table.type("fold");
    CHECK_THAT(table.type("look"), Catch::Contains("Things: bag (with box)."));
}

TEST_CASE("an NPC keeps no gift that a rule did not ask for") {
    Table table(with_rules(""));
    table.type("take box");
    CHECK(table.type("give box to cat") == "The cat doesn't want the box.");
    table.game().enter({"cat"}, "");
    CHECK(table.type("give box to cat") == "You give the box to the cat.");
    CHECK(table.type("take box", 1) == "You take the box.");
}

TEST_CASE("an NPC's own things cannot be taken") {
    Table table(mill());
    table.type("ring bell");
    CHECK(table.type("take cap") == "Miller Brandt has the cap.");
}

}  // namespace
}  // namespace stanze::tests
