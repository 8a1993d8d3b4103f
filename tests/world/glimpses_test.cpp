#include <map>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {
namespace {

std::map<EntityId, Scene> scenes_of(const world::NativeGame& game) {
    const world::World& world = game.state().world();
    std::map<EntityId, Scene> scenes;
    for (const world::Entity& room : std::span(world.entities).first(world.room_count)) {
        scenes[room.id] = game.scene(room.id, in_english);
    }
    return scenes;
}

TEST_CASE("where an outcome says that a glimpse is enough, it is") {
    const world::World world = world_from(text_of_file(
        GENERATE("tests/worlds/mill.json", "tests/worlds/everything.json", "tests/worlds/quay.json",
                 "tests/worlds/ferry-house.json", "examples/late-moon/world.json")));
    world::NativeGame game(world);
    std::mt19937 random(1);
    std::map<EntityId, bool> is_present;
    auto scenes = scenes_of(game);
    int glimpses = 0;
    for (int step = 0; step < 300; ++step) {
        const EntityId player{"@" + std::to_string(1 + (random() % 3))};
        world::Outcome outcome;
        std::string line = "(comes or goes)";
        if (!is_present[player] || random() % 20 == 0) {
            is_present[player] = !is_present[player];
            outcome = is_present[player] ? game.enter(player, "p" + player.value.substr(1))
                                         : game.leave(player);
        } else {
            const std::vector<std::string> lines = game.actions(player, in_english);
            line = lines.at(random() % lines.size());
            outcome = *game.play(player, Line{line});
        }
        auto before = std::exchange(scenes, scenes_of(game));
        for (const EntityId& room : outcome.only ? outcome.rooms : std::vector<EntityId>{}) {
            apply_change(before.at(room), game.partial_scene(room, *outcome.only, in_english));
            ++glimpses;
        }
        INFO(line);
        REQUIRE((!outcome.only || before == scenes));
    }
    CHECK(glimpses > 0);
}

}  // namespace
}  // namespace stanze::tests
