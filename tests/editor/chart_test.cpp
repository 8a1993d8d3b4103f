#include "frontends/editor/model/checks/puzzles.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

TEST_CASE("the chart links a rule that asks for points to the rule that gives them") {
    const auto puzzles = editor::puzzles_of(hall_with(R"("rules": [
        {"on": {"verb": "sing"}, "do": [{"points": 5}]},
        {"on": {"verb": "bow"}, "if": [{"points": 5}], "do": [{"win": "Bravo."}]}])"));
    REQUIRE(puzzles.size() == 2);
    CHECK(puzzles[0].wins);
    CHECK(puzzles[0].needs == std::vector<std::size_t>{1});
}

TEST_CASE("the chart knows that a thing moved to the actor's room may be in any room") {
    const auto puzzles = editor::puzzles_of(hall_with(R"(
        "things": {"key": {"name": "key", "in": "hall"}}, "rules": [
        {"on": {"verb": "sing"}, "do": [{"move": "key", "to": "here"}]},
        {"on": {"verb": "bow"}, "if": [{"in": "yard", "who": "key"}], "do": [{"win": "Bravo."}]}])"));
    REQUIRE(puzzles.size() == 2);
    CHECK(puzzles[0].needs == std::vector<std::size_t>{1});
}

TEST_CASE("the chart leads through a clue, a code, a decision, a shop, a barrier and a timer") {
    const auto puzzles = editor::puzzles_of(hall_with(R"(
        "timers": {"fuse": {"seconds": 5}},
        "things": {
          "note": {"name": "note", "in": "hall", "text": "It was in 1492."},
          "menu": {"name": "menu", "in": "hall", "text": "Call 914920."},
          "safe": {"name": "safe", "in": "hall", "fixed": true},
          "coin": {"name": "coin", "count": 0},
          "boots": {"name": "boots", "in": "stall"},
          "stall": {"name": "stall", "in": "hall", "fixed": true, "shop": {"money": "coin", "sells": {"boots": 2}}},
          "lever": {"name": "lever", "in": "hall", "fixed": true},
          "mud": {"name": "mud", "in": "hall", "fixed": true, "crossing": {"things": ["lever"], "if": [{"has": "boots"}]}}},
        "rules": [
          {"on": {"verb": "dial", "thing": "safe", "answer": ["1492"]}, "do": [{"decide": "Well?", "choices": [
             {"say": "Leave it", "do": [{"take": "coin"}]}, {"say": "Loot it", "do": [{"give": "coin", "count": 2}]}]}]},
          {"on": {"verb": "pull", "thing": "lever"}, "do": [{"start": "fuse"}]},
          {"on": {"verb": "sing"}, "do": [{"pause": "fuse"}]},
          {"on": {"timer": "fuse"}, "do": [{"win": "Boom."}]}])"));
    std::vector<std::string> labels;
    for (const editor::Puzzle& puzzle : puzzles) {
        labels.push_back(puzzle.label);
        CHECK(puzzle.stage == puzzles.size() - labels.size());
    }
    CHECK(labels == std::vector<std::string>{"", "", "Buy boots from stall", "Decide: “Loot it”",
                                             "", "Read note"});
}

TEST_CASE("the chart does not sell a ware back before it is bought") {
    const auto puzzles = editor::puzzles_of(hall_with(R"("things": {
          "coin": {"name": "coin", "count": {"actor": 3}},
          "oil": {"name": "oil", "in": "stall"},
          "stall": {"name": "stall", "in": "hall", "fixed": true,
                    "shop": {"money": "coin", "sells": {"oil": 3}, "buys": {"oil": 3}}}},
        "rules": [{"on": {"verb": "bow"}, "if": [{"has": "oil"}], "do": [{"win": "Bravo."}]}])"));
    REQUIRE(puzzles.size() == 3);
    CHECK(puzzles[1].label == "Buy oil from stall");
    CHECK(puzzles[2].label == "Start with coins");
}

}  // namespace
}  // namespace stanze::tests
