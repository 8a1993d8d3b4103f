#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

constexpr const char* changed = "The answers on offer have changed, so you have said nothing.";

world::World bakery(const std::string& first_choice = "") {
    return hall_with(R"("things": {"paddle": {"name": "paddle", "in": "hall"},
          "red": {"name": "red key", "in": "hall"}, "blue": {"name": "blue key", "in": "hall"}},
        "characters": {"baker": {"name": "baker", "in": "hall", "dialogue": {"a": {"say": "Yes?",
          "choices": [)" +
                     first_choice + R"(
            {"say": "Whose paddle?", "if": [{"in": "hall", "who": "paddle"}], "reply": "Mine."},
            {"say": "I sign. Go east.", "once": true, "reply": "Signed."},
            {"say": "Nice day.", "reply": "It is."}]}}}})");
}

TEST_CASE("a number whose choice has gone is refused with the new list") {
    const Input input = GENERATE(Input{Line{"1"}}, Input{Line{"one"}}, Input{Line{"choose 1"}},
                                 Input{Command{.verb = "choose", .text = "1"}});
    Table table(bakery());
    table.type("talk to baker");
    table.type("take paddle", 1);
    CHECK(table.act(input) == std::string(changed) + "\n1. I sign. Go east.\n2. Nice day.");
    CHECK_THAT(table.type("2"), Contains("It is."));
}

TEST_CASE("a number means what was shown, also after a restart or an edit") {
    Table table(bakery());
    table.type("talk to baker");
    table.type("take paddle", 1);
    CHECK_THAT(table.type("actions"), Contains("choose 3 (Nice day.)"));
    CHECK_THAT(Table(bakery(), table.facts()).type("2"), Contains("Signed."));
    CHECK_THAT(Table(bakery(R"({"say": "New."},)"), table.facts()).type("2"), Contains("Signed."));
    CHECK_THAT(table.type("2"), Contains("Signed."));
}

TEST_CASE("a conversation that was saved without its list shows the list first") {
    Table table(bakery());
    table.type("talk to baker");
    std::vector<Fact> facts = table.facts();
    std::erase_if(facts, [](const Fact& fact) { return fact.aspect == "listed"; });
    CHECK_THAT(Table(bakery(), facts).type("2"), Catch::StartsWith(changed));
}

TEST_CASE("an option means its own choice though another list has been shown since") {
    Table table(bakery());
    table.type("talk to baker");
    const std::vector<Option> options = table.events(EventKind::choices).at(0).options;
    table.play({"take paddle", "talk to baker"});
    CHECK_THAT(table.act(options.at(0).command), Catch::StartsWith(changed));
    CHECK_THAT(table.act(options.at(1).command), Contains("Signed."));
}

TEST_CASE("again repeats an answer and not its number") {
    Table table(bakery());
    CHECK_THAT(table.play({"talk to baker", "2", "again"}), !Contains("It is."));
    CHECK_THAT(table.play({"2", "again"}), Contains("It is."));
}

TEST_CASE("an answer that is typed in full is one command") {
    const std::string line =
        GENERATE("I sign. Go east.", "2. I sign. Go east.", "choose 2 (I sign. Go east.)");
    Table table(bakery());
    table.type("talk to baker");
    CHECK_THAT(table.type(line), Contains("Signed."));
    CHECK(table.scene().room.name == "Hall");
}

TEST_CASE("a number answers the question or the list that came last") {
    Table table(bakery());
    table.play({"talk to baker", "take key"});
    CHECK_THAT(Table(bakery(), table.facts()).type("2"), Catch::StartsWith(changed));
    CHECK(table.type("2") == "You take the blue key.");
    table.play({"drop it", "take key"});
    table.act(Command{"talk", {"baker"}});
    CHECK_THAT(table.type("1"), Contains("Mine."));
}

world::World market() {
    return hall_with(R"("things": {"coin": {"name": "coin", "in": "hall"},
        "egg": {"name": "egg", "in": "hall"}, "bag": {"name": "bag", "in": "hall", "container": true},
        "gem": {"name": "gem", "in": "bag"}})");
}

TEST_CASE("an offer that has changed is shown again before it can be accepted") {
    const std::string trick = GENERATE("offer egg for coin", "take gem");
    Table table(market());
    table.type("take coin", 1);
    table.play({"take egg and bag", "offer bag for coin", trick});
    Table restarted(market(), table.facts());
    CHECK_THAT(restarted.type("accept", 1),
               Contains("nothing was traded") && Contains("p0 offers you"));
    CHECK(restarted.type("i", 1) == "You are carrying: coin.");
    CHECK_THAT(restarted.type("accept", 1), Contains("You give the coin to p0."));
}

TEST_CASE("of two offers neither is accepted without its name") {
    Table table(market());
    table.type("take coin", 1);
    table.play({"take egg", "offer egg for coin"});
    table.play({"take bag", "offer bag for coin"}, 2);
    CHECK_THAT(table.type("accept", 1), Contains("that of p0 or p2?"));
    CHECK(table.play({"accept @p0", "i"}, 1) == "You are carrying: egg.");
}

}  // namespace
}  // namespace stanze::tests
