#include <string>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

world::World fuse_world(const std::string& timer, const std::string& id = "fuse",
                        const std::string& keys = "") {
    return hall_with(text::filled(keys + R"("timers": {"ID": )" + timer + R"(}, "rules": [
        {"on": {"verb": "arm"}, "do": [{"start": "ID"}]},
        {"on": {"verb": "freeze"}, "do": [{"pause": "ID"}]},
        {"on": {"verb": "thaw"}, "do": [{"resume": "ID"}]},
        {"on": {"verb": "disarm"}, "do": [{"stop": "ID"}]},
        {"on": {"verb": "dawdle"}, "do": [{"extend": "ID", "by": 10}]},
        {"on": {"verb": "blunder"}, "do": [{"extend": "ID", "by": -25}]},
        {"on": {"verb": "triumph"}, "do": [{"win": "Won."}]},
        {"on": {"verb": "peek"}, "do": [{"tell": "{timer ID}"}]},
        {"on": {"verb": "fret"}, "if": [{"running": "ID"}, {"timer": "ID", "at_most": 20}],
         "do": [{"tell": "Hurry."}], "else": "Calm."},
        {"on": {"timer": "ID", "left": 10}, "do": [{"tell": "Ten."}]},
        {"on": {"timer": "ID", "left": 20}, "do": [{"tell": "Twenty."}]},
        {"on": {"timer": "ID"}, "do": [{"tell": "Bang."}]}])",
                                  "ID", id));
}

constexpr const char* burning_fuse = R"({"seconds": 30, "running": true})";

TEST_CASE("A timer that runs from the start waits for the fewest players") {
    const std::string owner = GENERATE("world", "player");
    Table table(hall_with(R"("players": {"min": 4, "max": 4},
        "timers": {"fuse": {"seconds": 30, "running": true, "of": ")" +
                          owner + R"("}},
        "rules": [{"on": {"verb": "peek"}, "do": [{"tell": "{timer fuse}"}]},
                  {"on": {"verb": "blunder"}, "do": [{"extend": "fuse", "by": -5}]}])"));
    table.let_pass(40);
    CHECK(table.type("peek") == "0:30");
    SECTION("until the last has come") {
        table.enter(3);
        table.leave(3);
        table.let_pass(10);
    }
    SECTION("or until a rule changes it") {
        table.type("blunder");
        table.let_pass(5);
    }
    CHECK(table.type("peek") == "0:20");
}

TEST_CASE("A timer starts, pauses, resumes and stops") {
    Table table(fuse_world(R"({"seconds": 30})"));
    CHECK(table.let_pass(40).empty());
    table.type("arm");
    CHECK(table.let_pass(9).empty());
    CHECK(table.type("fret") == "Calm.");
    CHECK(table.let_pass(1) == "Twenty.");
    CHECK(table.type("fret") == "Hurry.");
    table.type("freeze");
    CHECK(table.let_pass(40).empty());
    CHECK(table.type("fret") == "Calm.");
    CHECK(table.play({"dawdle", "thaw", "peek"}) == "0:30");
    CHECK(table.let_pass(29) == "Twenty.\nTen.");
    CHECK(table.let_pass(1) == "Bang.");
    CHECK(table.play({"thaw", "peek"}) == "0:00");
    CHECK(table.let_pass(40).empty());
    CHECK(table.play({"arm", "disarm", "peek"}) == "0:30");
    CHECK(table.let_pass(40).empty());
}

TEST_CASE("A penalty fires the rules for the times that it jumps past") {
    Table table(fuse_world(burning_fuse));
    CHECK(table.type("blunder").ends_with("Twenty.\nTen."));
    CHECK(!has_text(table.type("blunder"), "Ten."));
    CHECK(table.let_pass(1) == "Bang.");
}

TEST_CASE("A timer repeats, and stops when the game ends") {
    Table table(fuse_world(R"({"seconds": 5, "running": true, "repeats": true})"));
    CHECK(table.let_pass(12) == "Bang.\nBang.");
    table.play({"triumph", "arm"});
    CHECK(table.let_pass(12).empty());
    CHECK(table.type("peek") == "0:03");
    table.note(table.game().reset());
    CHECK(table.let_pass(5) == "Bang.");
}

TEST_CASE("A player's own timer stands still while they are away") {
    Table table(fuse_world(R"({"seconds": 30, "running": true, "of": "player"})"));
    table.type("disarm");
    table.let_pass(5);
    table.leave(1);
    CHECK(table.let_pass(60).empty());
    table.enter(1);
    CHECK(table.type("peek", 1) == "0:25");
    CHECK(table.type("peek", 2) == "0:00");
    table.let_pass(25);
    CHECK(table.read_by(1) == "Bang.");
}

TEST_CASE("A timer outlasts a crash and an edit") {
    Table first(fuse_world(burning_fuse));
    first.let_pass(5);
    SECTION("unchanged") {
        CHECK(reopened_in(first, fuse_world(burning_fuse)).type("peek") == "0:25");
    }
    SECTION("renamed") {
        Table table = reopened_in(
            first, fuse_world(burning_fuse, "wick",
                              R"("renamed": [{"kind": "timer", "from": "fuse", "to": "wick"}],)"));
        CHECK(table.type("peek") == "0:25");
    }
    SECTION("replaced by a new one, which starts") {
        Table table = reopened_in(first, fuse_world(burning_fuse, "wick"));
        CHECK(table.let_pass(30) == "Twenty.\nTen.\nBang.");
    }
    SECTION("shortened while it is paused") {
        first.type("freeze");
        Table table = reopened_in(first, fuse_world(R"({"seconds": 2, "running": true})"));
        table.type("thaw");
        CHECK(table.let_pass(1) == "Bang.");
    }
}

TEST_CASE("Variables are compared with each other") {
    Table table(hall_with(R"("rules": [
        {"on": {"verb": "raise"}, "do": [{"add": "mine", "of": "player"}]},
        {"on": {"verb": "bid"}, "do": [{"add": "theirs"}]},
        {"on": {"verb": "call"}, "if": [{"number": "mine", "of": "player", "above": {"number": "theirs"}}],
         "do": [{"tell": "Higher."}], "else": "Not higher."}])"));
    CHECK(table.play({"raise", "call"}) == "Higher.");
    CHECK(table.type("call", 1) == "Not higher.");
    CHECK(table.play({"bid", "call"}) == "Not higher.");
}

}  // namespace
}  // namespace stanze::tests
