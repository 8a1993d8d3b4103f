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

}  // namespace
}  // namespace stanze::tests
