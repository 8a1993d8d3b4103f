// Run from the project's root.

#include <random>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "tests/window/seat.hpp"

namespace stanze::tests {
namespace {

constexpr int avatars = 20;

// All walk to and fro without a pause, and the camera follows one. A frame includes the server's
// work for their orders.
void draw_crowd(benchmark::State& run, const std::vector<std::string>& way_there) {
    Seat seat(demo(), demo_folder, {1280, 720});
    std::map<EntityId, std::string> players{{seat.mirror.view().self, "ada"}};
    while (players.size() < avatars) {
        const std::string name = "walker" + std::string(players.size(), 'x');
        seat.rig.coordinator->open(Rig::caller(name));
        seat.rig.disk.finish_all();
        players[seat.rig.shown[name].mirror.view().self] = name;
    }
    for (const auto& [id, name] : players) {
        for (const std::string& line : way_there) {
            seat.rig.type(name, line);
        }
    }
    seat.settle();
    seat.press(SDLK_ESCAPE);
    std::mt19937 random(1);
    std::vector<double> frames;
    while (run.KeepRunning()) {
        const auto start = agents::Clock::now();
        for (const auto& [id, name] : players) {
            if (seat.screen.animator().sprite(id)->way.empty()) {
                const Point to{static_cast<int>(random() % seat.screen.animator().backdrop().width),
                               static_cast<int>(400 + (random() % 200))};
                seat.rig.send(name, Command{.verb = "go", .to = to});
            }
        }
        seat.tick(1.0 / 60);
        for (auto& [name, shown] : seat.rig.shown) {
            shown.updates.clear();
        }
        frames.push_back(
            std::chrono::duration<double, std::milli>(agents::Clock::now() - start).count());
    }
    std::ranges::sort(frames);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    run.counters["fps"] = {static_cast<double>(run.iterations()), benchmark::Counter::kIsRate};
    run.counters["p99_ms"] = frames[frames.size() * 99 / 100];
    run.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

BENCHMARK_CAPTURE(draw_crowd, green, {})
    ->Iterations(1800)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(draw_crowd, dark_cellar, {"east", "take jar", "down"})
    ->Iterations(1800)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace stanze::tests

BENCHMARK_MAIN();
