#include <map>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {
namespace {

// Every data folder is opened through the carrying over, whether or not its world has changed.
TEST_CASE("a saved game needs no carrying over into its own world") {
    const std::string file =
        GENERATE("examples/late-moon/world.json", "examples/airship/world.json",
                 "tests/worlds/everything.json", "tests/worlds/ferry-house.json");
    const world::World world = world_from(text_of_file(file));
    world::NativeGame game(world);
    std::map<std::tuple<std::string, std::string, std::string>, Fact> stored;
    const auto store = [&](const world::Outcome& outcome) {
        for (const Fact& fact : outcome.facts) {
            stored[{fact.aspect, fact.subject, fact.item}] = fact;
        }
    };
    const std::array players{EntityId::of_player(CharacterId{1}),
                             EntityId::of_player(CharacterId{2})};
    store({.facts = game.carry_over({}).changes});
    store(game.enter(players[0], "Ada"));
    store(game.enter(players[1], "Bo"));
    std::seed_seq seed(file.begin(), file.end());
    std::mt19937 chance(seed);
    for (int second = 1; second <= 1500; ++second) {
        const EntityId& player = players.at(chance() % players.size());
        const std::vector<std::string> lines = game.actions(player, in_english);
        store(
            game.play(player, Line{lines.at(chance() % lines.size())}).value_or(world::Outcome{}));
        store(game.tick(std::chrono::sys_seconds(std::chrono::seconds(second))));
        if (second % 10 == 0) {
            std::vector<Fact> facts;
            std::ranges::transform(stored, std::back_inserter(facts),
                                   [](const auto& any) { return any.second; });
            const world::Carryover carried = game.carry_over(facts);
            CAPTURE(file, second, carried.changes.empty() ? "" : carried.changes.front().aspect);
            REQUIRE((carried.changes.empty() && carried.reload_notes.empty()));
        }
    }
    CHECK(stored.size() > 5);
}

}  // namespace
}  // namespace stanze::tests
