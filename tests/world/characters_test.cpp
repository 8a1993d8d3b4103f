#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

TEST_CASE("a guard bars the way until a gift wins it over") {
    Table table(hall_with(R"("things": {"bone": {"name": "bone", "in": "hall"}},
        "characters": {"dog": {"name": "dog", "in": "hall", "guards": ["east"], "likes": ["bone"]}},
        "rules": [{"on": {"verb": "pat"}, "if": [{"liking": "dog", "at_least": 2}], "do": [{"tell": "Wag"}], "else": "Grr"}])"));
    CHECK(table.type("e") == "The dog bars the way.");
    CHECK(table.play({"give bone to dog", "pat"}) == "Wag");
    CHECK(table.type("pat", 1) == "Grr");
    CHECK_THAT(table.type("e", 1), Catch::StartsWith("Yard"));
}

world::World arena(const std::string& troll) {
    return hall_with(R"("things": {"axe": {"name": "axe", "in": "hall", "damage": 20},
            "bell": {"name": "bell", "in": "hall"}, "gem": {"name": "gem", "in": "troll"}},
        "rules": [{"on": {"death": "troll"}, "do": [{"tell": "Peace."}]}],
        "characters": {"troll": {"name": "troll", "in": "yard", )" +
                     troll + "}}");
}

TEST_CASE("a weapon adds to a blow and the defeated drop what they have") {
    Table table(arena(R"("health": 50, "strength": 5)"));
    CHECK_THAT(table.play({"take axe", "e", "attack troll"}),
               Contains("The troll has 20 health left.") && Contains("Your health falls to 95."));
    CHECK_THAT(table.type("again"), Contains("The troll is defeated.\nPeace."));
    CHECK(table.type("take gem") == "You take the gem.");
}

TEST_CASE("only its weakness defeats a foe that has one") {
    Table table(arena(R"("weakness": "bell")"));
    CHECK_THAT(table.play({"take all", "e", "hit troll with axe"}), Contains("unharmed"));
    CHECK_THAT(table.type("use bell on troll"), Contains("The troll is defeated."));
}

TEST_CASE("an enraged foe strikes and the dead come back without their things") {
    Table table(arena(R"("hostility": 8, "strength": 60)"));
    table.play({"take axe", "e"});
    CHECK_THAT(table.let_pass(5), Contains("Your health falls to 40."));
    CHECK_THAT(table.let_pass(5), Contains("You have died.") && Contains("Hall"));
    CHECK(table.type("score") == "Points: 0. Health: 100.");
    CHECK_THAT(table.type("e"), Contains("Things: axe."));
}

world::World miller() {
    return hall_with(
        R"("things": {"cap": {"name": "cap", "in": "hall"}, "key": {"name": "key", "in": "tom"}},
        "characters": {"tom": {"name": "Tom", "in": "hall", "shrug": "Eh?",
          "topics": {"weather": {"say": "Wet.", "aliases": ["rain"]},
                     "key": {"say": "Keep it.", "if": [{"has": "key"}]}},
          "dialogue": {
            "hello": {"first": "A stranger!", "say": "You again.", "choices": [
              {"say": "Who are you?", "once": true, "reply": "The miller."},
              {"say": "Here is your cap.", "if": [{"has": "cap"}], "goto": "thanks"},
              {"say": "Goodbye.", "goto": "end"}]},
            "thanks": {"say": "Thanks.", "do": [{"move": "key", "to": "actor"}]}}}})");
}

TEST_CASE("a dialogue offers the choices that hold and says some lines once") {
    Table table(miller());
    CHECK(table.type("talk to tom") == "Tom says: A stranger!\n1. Who are you?\n2. Goodbye.");
    CHECK(table.type("1") == "You say: Who are you?\nTom says: The miller.\n1. Goodbye.");
    CHECK(table.play({"take cap", "talk to tom"}) ==
          "Tom says: You again.\n1. Here is your cap.\n2. Goodbye.");
    CHECK(table.type("7") == "Answer with one of the numbers on offer.");
    CHECK_THAT(table.type("1"), Contains("You now have the key."));
    CHECK_THAT(table.type("1"), Contains("You aren't talking to anybody."));
}

TEST_CASE("two players talk to one character at once") {
    Table table(miller());
    table.type("talk to tom");
    CHECK_THAT(table.type("talk to tom", 1), Contains("A stranger!"));
    CHECK_THAT(table.type("1"), Contains("The miller."));
    CHECK(table.read_by(1).empty());
    CHECK_THAT(table.type("1", 1), Contains("The miller."));
}

TEST_CASE("a character knows its own topics") {
    Table table(miller());
    CHECK(table.type("ask tom about the rain") == "Tom says: Wet.");
    CHECK(table.type("ask tom about key") == "Tom says: Eh?\nYou could ask Tom about: weather.");
}

TEST_CASE("a puzzle can need two roles at once") {
    Table table(hall_with(R"(
        "roles": {"ox": {"name": "Ox", "skills": ["might"]}, "fox": {"name": "Fox", "skills": ["wit"]}},
        "rules": [{"on": {"verb": "heave"}, "if": [{"skill": "might"}, {"occupied": "yard", "skill": "wit"}],
                   "do": [{"tell": "Yes"}], "else": "No"}])"));
    table.type("become ox");
    CHECK_THAT(table.type("become ox", 1), Contains("Somebody is the Ox already."));
    table.type("e", 1);
    CHECK(table.type("heave") == "No");
    table.type("become fox", 1);
    CHECK(table.type("heave") == "Yes");
    CHECK(table.type("heave", 2) == "No");
}

}  // namespace
}  // namespace stanze::tests
