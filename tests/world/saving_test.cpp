#include <rapidcheck.h>

#include "tests/support/catch.hpp"
#include "tests/support/mill_commands.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

world::World edited_mill(const std::vector<std::pair<std::string, std::string>>& edits) {
    std::string source = text_of_file("tests/worlds/mill.json");
    for (const auto& [from, to] : edits) {
        REQUIRE(source.find(from) != std::string::npos);
        for (auto at = source.find(from); at != std::string::npos;
             at = source.find(from, at + to.size())) {
            source.replace(at, from.size(), to);
        }
    }
    return world_from(source);
}

TEST_CASE("a game restored from its facts plays on as the first one does") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        Table straight(mill());
        for (int turn = 0; turn < 150; ++turn) {
            straight.type(any_mill_command(random), turn % 3);
        }
        Table restored(mill(), straight.facts());
        for (int turn = 0; turn < 150; ++turn) {
            const std::string line = any_mill_command(random);
            RC_ASSERT(restored.type(line, turn % 3) == straight.type(line, turn % 3));
        }
        RC_ASSERT(restored.game().welcome(Table::id(0), in_english) ==
                  straight.game().welcome(Table::id(0), in_english));
    }));
}

// These are the promise to data folders: a fact that has been released keeps its meaning.
TEST_CASE("facts are stored in their released form") {
    Table table(mill());
    table.type("ring bell");
    table.type("n");
    table.type("pull lever");
    const auto facts = table.facts();
    for (const Fact& fact : std::vector<Fact>{{"place", "@0", "", "floor"},
                                              {"place", "miller", "", "yard"},
                                              {"seen", "@0", "floor", "1"},
                                              {"flag", "", "hatch", "1"},
                                              {"spent", "", "(thing=bell,verb=ring)#1", "1"}}) {
        CHECK(std::ranges::count(facts, fact) == 1);
    }
}

TEST_CASE("progress outlasts new entries and new rules above the old ones") {
    Table before(mill());
    before.type("take scoop");
    before.type("ring bell");
    Table after(
        edited_mill(
            {{R"("things": {)", R"("things": {"broom": {"name": "broom", "in": "yard"},)"},
             {R"("rules": [)", R"("rules": [{"on": {"verb": "x"}, "once": true, "do": []},)"}}),
        before.facts());
    CHECK(after.type("ring bell") == "Once was enough.");
    CHECK(after.type("i") == "You are carrying: tin scoop.");
    CHECK_THAT(after.type("look"), Catch::Contains("Things: broom, bell."));
}

TEST_CASE("whatever was in a room that is gone returns to where it began") {
    Table before(mill());
    for (const char* line : {"take scoop", "e", "drop scoop"}) {
        before.type(line);
    }
    Table after(edited_mill({{R"("hoist")", R"("crane")"}}), before.facts());
    CHECK_THAT(after.type("look"), Catch::StartsWith("Yard") && Catch::Contains("tin scoop"));
}

TEST_CASE("a saved place and an edit cannot put a thing inside itself") {
    Table table(mill(), {{"place", "sack", "", "grain"}});
    CHECK_THAT(table.type("look"), Catch::Contains("sack (with grain)"));
}

}  // namespace
}  // namespace stanze::tests
