#include <random>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

TEST_CASE("the lines that a game remembers having checked are those that a new game offers") {
    const char* file = GENERATE("examples/late-moon/world.json", "tests/worlds/everything.json");
    const world::World world = world_from(text_of_file(file));
    Table table(world_from(text_of_file(file)));
    std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same walk every time
    for (int step = 0; step < 300; ++step) {
        world::NativeGame fresh(world, {});
        fresh.restore(table.facts(), {});
        for (int player = 0; player < 3; ++player) {
            fresh.enter(Table::id(player), "p" + std::to_string(player));
        }
        const std::vector<std::string> lines = table.game().actions(Table::id(0), in_english);
        REQUIRE(lines == fresh.actions(Table::id(0), in_english));
        table.type(lines.at(random() % lines.size()));
    }
}

}  // namespace
}  // namespace stanze::tests
