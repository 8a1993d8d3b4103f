#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World on_hum(const std::string& effects, const std::string& condition = R"({"flag": "f"})") {
    return hall_with(
        R"("things": {"box": {"name": "box", "in": "hall"}, "gem": {"name": "gem", "in": "hall", "hidden": true}},
        "characters": {"cat": {"name": "cat", "in": "hall"}},
        "rules": [{"id": "purr", "on": {"verb": "stroke"}, "enabled": false, "do": [{"tell": "Purr"}]},
                  {"id": "loop", "do": [{"set": "f"}, {"run": "loop"}]},
                  {"on": {"verb": "hum"}, "do": [)" +
        effects + R"(]},
                  {"on": {"verb": "test"}, "do": [{"tell": "Yes"}], "else": "No", "if": [)" +
        condition + "]}]");
}

TEST_CASE("an effect makes its condition hold for those whom it should") {
    const auto [effects, condition,
                for_others] = GENERATE(table<std::string, std::string, std::string>({
        {R"({"set": "f"})", R"({"flag": "f"})", "Yes"},
        {R"({"set": "f", "of": "player"})", R"({"flag": "f", "of": "player"})", "No"},
        {R"({"set": "n", "to": 3}, {"add": "n", "amount": -5})", R"({"number": "n", "is": -2})",
         "Yes"},
        {R"({"set": "t", "to": "é"})", R"({"text": "t", "is": "é"})", "Yes"},
        {R"({"move": "box", "to": "actor"})", R"({"has": "box"})", "No"},
        {R"({"move": "cat", "to": "yard"})", R"({"in": "yard", "who": "cat"})", "Yes"},
        {R"({"teleport": "yard"})", R"({"in": "yard"})", "No"},
        {R"({"hostility": "cat", "by": 99})", R"({"hostility": "cat", "is": 10})", "Yes"},
        {R"({"points": 2})",
         R"({"any": [{"chance": 0}, {"all": [{"points": 2}, {"chance": 100}]}]})", "No"},
        {R"({"if": [{"not": {"flag": "g"}}], "then": [{"set": "f"}], "else": [{"clear": "f"}]})",
         R"({"flag": "f"})", "Yes"},
    }));
    INFO(effects);
    Table table(on_hum(effects, condition));
    CHECK(table.type("test") == "No");
    CHECK(table.play({"hum", "test"}) == "Yes");
    CHECK(table.type("test", 1) == for_others);
}

TEST_CASE("an effect changes what a player finds") {
    const auto [effects, line, found] = GENERATE(table<std::string, std::string, std::string>({
        {R"({"show": "gem"}, {"hide": "box"})", "look", "Things: gem."},
        {R"({"rename": "box", "to": "crate"})", "take crate", "You take the crate."},
        {R"({"exit": "up", "of": "hall", "to": "yard"})", "up", "Yard"},
        {R"({"exit": "east", "of": "hall", "to": null})", "east", "You can't go that way."},
        {R"({"enable": "purr"})", "stroke", "Purr"},
    }));
    Table changed(on_hum(effects));
    CHECK_THAT(Table(on_hum(effects)).type(line), !Contains(found));
    CHECK_THAT(changed.play({"hum", line}), Contains(found));
}

TEST_CASE("a tell reaches those whom it names") {
    Table table(on_hum(R"({"tell": "A"}, {"tell": "B", "to": "others"}, {"tell": "C", "to": "room"},
                         {"tell": "D", "to": "yard"}, {"tell": "E {name}", "to": "everyone"}, {"say": "F", "as": "cat"})"));
    table.type("e", 2);
    CHECK(table.type("hum") == "A\nC\nE p0\nThe cat says: F");
    CHECK(table.read_by(1) == "B\nC\nE p0\nThe cat says: F");
    CHECK(table.read_by(2) == "D\nE p0");
}

TEST_CASE("rules that run away are undone and the limit is named") {
    Table table(on_hum(R"({"run": "loop"})"));
    CHECK_THAT(table.type("hum"), Contains("limit of 64 deep"));
    CHECK(table.type("test") == "No");
}

TEST_CASE("sequences wait side by side and through a restart") {
    const std::string effects =
        R"({"together": [[{"wait": 5}, {"tell": "Five"}], [{"wait": 2}, {"tell": "Two"}]]},
                                   {"tell": "Now"})";
    Table before(on_hum(effects));
    CHECK(before.type("hum") == "Now");
    CHECK(before.let_pass(2) == "Two");
    Table after(on_hum(effects), before.facts());
    CHECK(after.let_pass(2).empty());
    CHECK(after.let_pass(1) == "Five");
}

TEST_CASE("rooms and the clock set off rules") {
    Table table(hall_with(R"("clock": {"start": 19, "hour": 10}, "rules": [
        {"on": {"start": true}, "do": [{"tell": "Start"}]},
        {"on": {"leave": "hall"}, "do": [{"tell": "Leave"}]}, {"on": {"enter": "yard"}, "do": [{"tell": "Enter"}]},
        {"on": {"search": "yard"}, "do": [{"tell": "Search"}]},
        {"on": {"after": 3}, "do": [{"tell": "After"}]}, {"on": {"every": 4}, "do": [{"tell": "Every"}]},
        {"on": {"hour": 20}, "if": [{"night": true}, {"hour": [20, 2]}], "do": [{"tell": "Eight"}]}])"));
    CHECK(table.read_by(0) == "Start");
    CHECK_THAT(table.type("e"), Catch::StartsWith("Leave\nYard") && Catch::EndsWith("Enter"));
    CHECK(table.type("search") == "Search");
    CHECK(table.let_pass(10) == "After\nEvery\nEvery\nNight falls.\nEight");
}

TEST_CASE("a quest is complete when its goals are and hints follow the first that is open") {
    Table table(
        hall_with(R"("quests": {"tea": {"name": "Make tea", "reward": [{"points": 3}], "goals": {
            "boil": {"name": "Boil", "hints": ["Heat.", "Type boil."]}, "pour": {"name": "Pour", "hints": ["Tilt."]}}}},
        "rules": [{"on": {"verb": "boil"}, "do": [{"complete": "boil"}]}, {"on": {"verb": "pour"}, "do": [{"complete": "pour"}]}])"));
    CHECK(table.play({"hint", "hint", "hint"}) == "Hint 2 of 2: Type boil.");
    CHECK(table.play({"boil", "hint"}) == "Hint 1 of 1: Tilt.");
    CHECK(table.type("journal", 1) == "Journal:\n[ ] Make tea\n  [x] Boil\n  [ ] Pour");
    CHECK_THAT(table.type("pour"), Contains("Done: Make tea\nYou score 3 points."));
}

TEST_CASE("what an absent player carries returns after the stated time") {
    Table table(hall_with(R"("away": 10, "things": {"key": {"name": "key", "in": "hall"}})"));
    table.let_pass(1);
    table.type("take key", 1);
    table.leave(1);
    CHECK(table.let_pass(9).empty());
    CHECK(table.let_pass(1) == "What p1 was carrying is left here: key.");
    CHECK(table.type("take key") == "You take the key.");
}

world::World one_bun(const std::string& settings) {
    return hall_with(settings + R"(, "things": {"bun": {"name": "bun", "in": "hall"}},
        "rules": [{"on": {"verb": "eat", "thing": "bun"}, "once": true, "do": [{"remove": "bun"}, {"win": "Yum."}]}])");
}

TEST_CASE("a win can reset the world") {
    Table table(one_bun(R"("on_win": "reset", "reset_after": 5)"));
    table.type("e", 1);
    CHECK_THAT(table.type("eat bun"), Contains("The game begins again in 5 seconds."));
    CHECK_THAT(table.let_pass(5), Contains("Things: bun.") && Contains("p1"));
    CHECK_THAT(table.type("eat bun", 1), Contains("You have won."));
}

TEST_CASE("with personal puzzles each player can win") {
    Table table(one_bun(R"("puzzles": "personal")"));
    CHECK_THAT(table.type("eat bun"), Contains("You have won."));
    CHECK(table.read_by(1).ends_with("p0 has won the game."));
    CHECK_THAT(table.type("eat bun"), !Contains("You have won."));
    CHECK_THAT(table.type("eat bun", 1), Contains("You have won."));
}

}  // namespace
}  // namespace stanze::tests
