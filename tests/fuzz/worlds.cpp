// A world file. One that loads must be playable, and its saved game must open again.
#include "tests/fuzz/target.hpp"
#include "world/file/load.hpp"
#include "world/native/native_game.hpp"
#include "world/proof/warnings.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stanze;
    const auto loaded = world::load_world(std::string(tests::text_of_input(data, size)));
    if (!loaded) {
        tests::require(!loaded.error().empty(), "a refused file has a fault");
        return 0;
    }
    world::warnings_about(*loaded);
    world::NativeGame game(*loaded);
    const EntityId player{"@1"};
    std::vector<Fact> facts;
    const auto keep = [&](const world::Outcome& outcome) {
        facts.insert(facts.end(), outcome.facts.begin(), outcome.facts.end());
    };
    keep(game.enter(player, "Ada"));
    keep(game.greet(player));
    for (std::size_t turn = 0; turn < 6; ++turn) {
        if (const auto actions = game.actions(player, in_english); !actions.empty()) {
            keep(*game.play(player, Line{actions[(size * (turn + 1)) % actions.size()]}));
        }
        keep(game.tick({}));
        game.scene(game.room_of(player), in_english);
    }
    game.carry_over(facts);
    game.restore(facts, {});
    return 0;
}
