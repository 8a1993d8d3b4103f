#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World lair(const std::string& settings) {
    return hall_with(settings + R"(, "things": {"bone": {"name": "bone", "in": "hall"}},
        "characters": {"troll": {"name": "troll", "in": "hall", "health": 10},
                       "dog": {"name": "dog", "in": "hall", "likes": ["bone"]}},
        "rules": [{"on": {"start": true}, "do": [{"set": "armed"}]},
          {"on": {"death": "troll"}, "if": [{"flag": "armed"}], "do": [{"set": "f"}]},
          {"on": {"verb": "jump"}, "if": [{"flag": "f"}], "do": [{"win": "W"}]}])");
}

TEST_CASE("a player with puzzles of their own can win again after the reset") {
    Table table(lair(R"("puzzles": "personal", "on_win": "reset", "reset_after": 1)"));
    if (GENERATE(false, true)) {
        table.leave(1);
        table.leave(2);
    }
    for (int round = 0; round < 2; ++round) {
        CHECK_THAT(table.type("give bone to dog. attack troll. jump"), Contains("You have won."));
        CHECK_THAT(table.let_pass(1), Contains("Things: bone.") && Contains("troll"));
    }
}

TEST_CASE("a game has ended from its win until it is reset") {
    Table table(lair(R"("on_win": "continue")"));
    CHECK_FALSE(table.game().has_ended());
    table.type("attack troll. jump");
    CHECK(Table(lair(R"("on_win": "continue")"), table.facts()).game().has_ended());
    CHECK_THAT(table.note(table.game().reset()),
               Contains("The game begins again.") && Contains("troll"));
    CHECK_FALSE(table.game().has_ended());
}

TEST_CASE("a reset does not destroy another world's things") {
    Table table(lair(R"("on_win": "continue")"));
    const std::vector<Keepsake> shell{{"far", {"shell"}, "shell", ""}};
    table.note(table.game().arrive(Table::id(0), "", shell));
    table.note(table.game().reset());
    CHECK(table.type("i") == "You are carrying: shell.");
}

TEST_CASE("what others read of a player's deed names an actor") {
    Table table(hall_with(R"("things": {"gem": {"name": "gem", "in": "hall", "hidden": true},
            "pie": {"name": "pie", "in": "hall", "food": {"count": 2}}},
        "quests": {"q": {"name": "Q"}},
        "rules": [{"on": {"verb": "hum"}, "do": [{"tell": "A", "to": "room"}, {"tell": "B", "to": "everyone"},
            {"move": "gem", "to": "yard"}, {"complete": "q"}, {"reset": true}]}])"));
    table.type("search. eat pie. eat pie. hum", 1);
    int told = 0;
    for (const world::Notification& notification : table.last().notifications) {
        if (notification.reach != world::Notification::Reach::personal) {
            INFO(notification.event.text);
            CHECK(notification.event.actor == Table::id(1));
            ++told;
        }
    }
    CHECK(told >= 9);
}

}  // namespace
}  // namespace stanze::tests
