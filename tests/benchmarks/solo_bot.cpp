// Steps a second for a bot in lock-step, in one process. It picks among its actions at random.
// Usage: solo_bot_benchmark WORLD_FILE
#include <iostream>
#include <random>

#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "server/simulation/playtest.hpp"
#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"

namespace stanze::tests {
namespace {

constexpr int steps = 30'000;

void measure(const world::World& world, bool encodes) {
    server::Playtest playtest(
        [&](const auto& on_wait) {
            return std::make_unique<world::NativeGame>(
                world, world::NativeGame::Options{.on_wait = on_wait});
        },
        "bot", 1);
    std::minstd_rand random(1);  // NOLINT(bugprone-random-generator-seed): the same work every time
    std::size_t bytes = 0;
    const auto start = agents::Clock::now();
    for (int step = 0; step < steps; ++step) {
        const auto report = playtest.report();
        bytes += encodes ? protocol::encode(report).size() : 0;
        const std::string& action = report.actions[random() % report.actions.size()];
        playtest.step(action == "wait" ? "" : action);  // A wait is many steps' worth of time.
    }
    const std::chrono::duration<double> time = agents::Clock::now() - start;
    fmt::print("{:7.0f} steps a second{}\n", steps / time.count(),
               encodes ? fmt::format(", with {} bytes of JSON each", bytes / steps) : "");
}

}  // namespace
}  // namespace stanze::tests

int main(int count, char** arguments) try {
    if (count != 2) {
        std::cerr << "Usage: solo_bot_benchmark WORLD_FILE\n";
        return 2;
    }
    const auto world = stanze::tests::world_from(stanze::agents::read_file(arguments[1]));
    stanze::tests::measure(world, false);
    stanze::tests::measure(world, true);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
