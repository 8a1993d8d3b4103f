#include <string>

#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

world::World world_of_questions() {
    return hall_with(R"(
        "things": {"well": {"name": "well", "in": "hall", "fixed": true},
                   "note": {"name": "note", "in": "hall", "text": "Hello."}},
        "characters": {"owl": {"name": "Owl", "in": "hall", "dialogue": {"start": {
            "say": "Hoo.", "choices": [{"say": "Cancel", "reply": "Cancelled."},
                                       {"say": "Step back", "reply": "Room at last."}]}}}},
        "rules": [
            {"on": {"verb": "answer", "thing": "owl", "answer": "echo"}, "do": [{"tell": "Right."}]},
            {"on": {"verb": "kick", "thing": "well"},
             "do": [{"decide": "Now?", "choices": [{"say": "Climb down"}, {"say": "Jump"}]}]}])");
}

TEST_CASE("With nothing to respond to, answer, cancel and skip say so") {
    Table table(hall_with(R"("things": {"stone": {"name": "stone", "in": "hall"}},
        "rules": [{"on": {"verb": "skip", "thing": "stone"}, "do": [{"tell": "Plip."}]}])"));
    CHECK(table.type("answer") == "There is nothing here to answer.");
    CHECK(table.type("answer yes") == "There is nothing here to answer.");
    CHECK(table.type("cancel") == "There is nothing to cancel.");
    CHECK(table.type("skip") == "What do you want to skip?");
    CHECK(table.type("skip stone") == "Plip.");
}

TEST_CASE("Answer, cancel and skip go by what has the player's attention") {
    Table table(world_of_questions());
    table.type("read note");
    CHECK(table.type("cancel") == "You step back.");
    const std::string question = table.type("answer owl");
    CHECK(table.type("answer") == question);
    CHECK(table.type("skip") == "You leave it for now.");
    table.type("kick well");
    CHECK(has_text(table.type("cancel"), "decision to make"));
    CHECK(has_text(table.type("skip"), "decision to make"));
}

TEST_CASE("A verb may stand before a choice, though a riddle is at hand") {
    Table table(world_of_questions());
    for (const char* line : {"answer 2", "answer jump", "choose jump"}) {
        table.type("kick well");
        CHECK(table.type(line) == "You choose: Jump");
    }
}

TEST_CASE("A choice in a dialogue comes before a built-in verb that has nothing to do") {
    Table table(world_of_questions());
    table.type("talk to owl");
    CHECK(has_text(table.type("cancel"), "Cancelled."));
    CHECK(has_text(table.type("step back"), "Room at last."));
}

TEST_CASE("A verb of speech may be among its own synonyms") {
    Table table(hall_with(R"("synonyms": {"say": ["say", "croak"]})"));
    CHECK(table.type("say hi") == "You say: hi");
    CHECK(table.type("croak hi") == "You say: hi");
}

}  // namespace
}  // namespace stanze::tests
