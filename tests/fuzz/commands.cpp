// Lines that two players type in turn. The first byte chooses the world.
#include <array>
#include <map>

#include "schema/text/text.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stanze;
    static const std::array worlds{
        tests::mill(), tests::world_from(tests::text_of_file("tests/worlds/everything.json")),
        tests::world_from(tests::text_of_file("examples/late-moon/world.json")),
        tests::world_from(tests::text_of_file("examples/airship/world.json"))};
    if (size == 0) {
        return 0;
    }
    world::NativeGame game(worlds.at(data[0] % worlds.size()));
    const std::array players{EntityId{"@1"}, EntityId{"@2"}};
    game.enter(players[0], "Ada");
    game.enter(players[1], "Bo");
    game.greet(players[0]);
    std::size_t turn = 0;
    for (const std::string_view line :
         text::split(tests::text_of_input(data + 1, size - 1), '\n')) {
        turn += line.empty() ? 1 : 0;
        if (const auto input = cleaned(Line{std::string(line)})) {
            const auto outcome = game.play(players.at(turn % 2), *input);
            for (const world::Notification& notification : outcome->notifications) {
                tests::require(notification.event.text == text::printable(notification.event.text),
                               "all that is told is printable");
            }
        }
    }
    return 0;
}
