#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World vault() {
    return world_from(R"({"format": 1, "title": "T", "start": "a", "away": 3,
      "rooms": {"a": {"name": "Porch", "exits": {"east": {"to": "b", "door": "door"}, "north": "c", "down": "d"}},
                "b": {"name": "Vault", "exits": {"west": {"to": "a", "door": "door"}}},
                "c": {"name": "Lawn", "exits": {"south": "a"}},
                "d": {"name": "Pit", "dark": true, "exits": {"up": "a"}}},
      "things": {"key": {"name": "key", "in": "a"}, "door": {"name": "door", "locked": true, "key": "key"},
                 "box": {"name": "box", "in": "a", "container": true, "open": false},
                 "gem": {"name": "gem", "in": "box"}}})");
}

TEST_CASE("an absent player's things come back where those who play can get them") {
    const auto [line, where] = GENERATE(table<std::string, std::string>({
        {"e. lock door", "here"},
        {"e. lock door. drop key", "here"},
        {"d", "here"},
        {"n", "in Lawn"},
    }));
    Table table(vault());
    table.let_pass(1);
    table.play({"take key", line}, 1);
    table.leave(1);
    CHECK(table.let_pass(2).empty());
    CHECK(table.let_pass(1) == "What p1 was carrying is left " + where + ": key.");
    table.type(where == "here" ? "look" : "n");
    CHECK(table.type("take key") == "You take the key.");
    CHECK(table.enter(1) == "While you were away, you had to part with this: key (now with p0).");
    CHECK(table.enter(1).empty());
}

TEST_CASE("things stay with an absent player while nobody else plays") {
    Table table(vault());
    table.play({"take key", "e. lock door"}, 1);
    for (const int player : {0, 1, 2}) {
        table.leave(player);
    }
    table.let_pass(10);
    table.enter(0);
    CHECK(table.let_pass(1) == "What p1 was carrying is left here: key.");
}

TEST_CASE("meanwhile the game says who has them") {
    Table table(vault());
    table.type("take key and box", 1);
    table.leave(1);
    for (const char* line : {"take key", "x key", "e"}) {
        CHECK(table.type(line) == "p1 is away, with the key.");
    }
    CHECK_THAT(table.type("hint"), Contains("p1 is away, with: key, box."));
    CHECK_THAT(table.type("take gem"), Contains("You see no"));
}

TEST_CASE("among friends nobody waits, and nobody loses what is not asked for") {
    Table table(vault(), {}, {.keeps_belongings = true, .among_friends = true});
    table.play({"take key and box", GENERATE("e. lock door", "e. lock door. drop key")}, 1);
    table.leave(1);
    CHECK(table.let_pass(10).empty());
    CHECK(table.type("e") == R"(p1 is away, with the key. You could try "take key".)");
    CHECK_THAT(table.type("actions"), Contains("\ntake key"));
    CHECK(table.act(Command{"take", {"gem"}}) == "You don't see that here.");
    CHECK(table.type(GENERATE("take key", "get the key")) ==
          "You take the key from p1, who is away.");
    CHECK_THAT(table.enter(1), Contains("key (now with p0)"));
    CHECK(table.type("i", 1) == "You are carrying: box (closed).");
    table.leave(1);
    CHECK(table.type("take box from p1") == "You take the box from p1, who is away.");
}

TEST_CASE("a deleted player's things come back within reach at once") {
    Table table(vault());
    table.play({"take key", "e. lock door"}, 1);
    table.leave(1);
    CHECK(table.note(table.game().forget(Table::id(1))) ==
          "What somebody was carrying is left here: key.");
    CHECK(table.type("take key") == "You take the key.");
}

TEST_CASE("a moderator takes a thing back from whoever has it") {
    Table table(vault());
    table.play({"take key", "e. lock door"}, 1);
    CHECK(table.note(table.game().reclaim("the key", in_english).value()) ==
          "A moderator has taken the key from p1, and left it here.");
    CHECK(table.read_by(1) == "A moderator has taken the key from you, and left it in Porch.");
    CHECK(Table(vault(), table.facts()).play({"take key", "i"}) == "You are carrying: key.");
    CHECK_THAT(table.game().reclaim("gem", in_english).error(), Contains("nothing to take back"));
    CHECK_THAT(table.game().reclaim("door", in_english).error(), Contains("fixed"));
    CHECK_THAT(table.game().reclaim("moon", in_english).error(), Contains("no thing"));
}

TEST_CASE("things that another world has are withdrawn from wherever they are") {
    const std::vector<Keepsake> things{{"far", {"shell"}, "shell", ""}, {"", {"key"}, "key", ""}};
    Table table(vault());
    table.note(table.game().arrive(Table::id(1), "", std::span(things).first(1)));
    CHECK(table.note(table.game().withdraw(things)) == "The key is gone: it is in another world.");
    CHECK_THAT(table.read_by(1), Contains("The shell is gone"));
    CHECK(std::ranges::none_of(table.facts(),
                               [](const Fact& fact) { return fact.subject.ends_with("shell"); }));
    CHECK_THAT(Table(vault(), table.facts()).type("take key"), Contains("You see no"));
}

}  // namespace
}  // namespace stanze::tests
