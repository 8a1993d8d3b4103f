// This measures the rules, the loader and the proof, with no server. docs/speed.md has the figures.
#include <ctime>
#include <random>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "tests/support/worlds.hpp"
#include "world/native/native_game.hpp"
#include "world/proof/proof.hpp"

namespace stanze::tests {
namespace {

using Entries = std::vector<std::string>;

std::string world_of(const Entries& rooms, const Entries& things, const Entries& rules,
                     int players = 1) {
    return fmt::format(
        R"({{"format": 1, "title": "T", "start": "r0", "players": {{"min": {}, "max": {}}}, "rooms": {{{}}}, "things": {{{}}}, "rules": [{}]}})",
        players, players, fmt::join(rooms, ",\n"), fmt::join(things, ",\n"),
        fmt::join(rules, ",\n"));
}

// A ring of rooms, with five things and a rule in each.
std::string ring_of(std::int64_t size) {
    Entries rooms;
    Entries things;
    Entries rules;
    for (std::int64_t room = 0; room < size; ++room) {
        rooms.push_back(fmt::format(
            R"("r{0}": {{"name": "Room {0}", "description": "A plain room, much like the last one.", "exits": {{"east": "r{1}", "west": "r{2}"}}}})",
            room, (room + 1) % size, (room + size - 1) % size));
        for (const char* name : {"lamp", "rope", "coin", "book", "bell"}) {
            things.push_back(fmt::format(
                R"("{0}{1}": {{"name": "brass {0}", "description": "It has seen better days.", "in": "r{1}"}})",
                name, room));
        }
        rules.push_back(fmt::format(
            R"({{"on": {{"verb": "ring", "thing": "bell{}"}}, "do": [{{"tell": "Ding."}}]}})",
            room));
    }
    return world_of(rooms, things, rules);
}

// Rooms in a tree, with 100 things: locked ways and their keys, five gems to gather, and spoons.
std::string maze_with(std::int64_t locks, unsigned size = 40, int players = 1) {
    std::mt19937 random(1);
    std::vector<Entries> exits(size);
    Entries things;
    Entries rules;
    const auto add_thing = [&](const std::string& id, std::size_t room, bool fixed = false) {
        things.push_back(fmt::format(R"("{0}": {{"name": "{0}", "in": "r{1}", "fixed": {2}}})", id,
                                     room, fixed));
    };
    for (unsigned room = 1; room < size; ++room) {
        const std::size_t parent = room - 1 - (random() % std::min(room, 4U));
        const bool is_locked = room * locks / (size - 1) > (room - 1) * locks / (size - 1);
        exits[room].push_back(fmt::format(R"("back": "r{}")", parent));
        exits[parent].push_back(
            fmt::format(R"("way{0}": {{"to": "r{0}", "if": [{1}]}})", room,
                        is_locked ? fmt::format(R"({{"flag": "f{}"}})", room) : ""));
        if (is_locked) {
            add_thing(fmt::format("key{}", room), random() % room);
            add_thing(fmt::format("lock{}", room), parent, true);
            rules.push_back(fmt::format(
                R"({{"on": {{"verb": "use", "thing": "key{0}", "target": "lock{0}"}}, "if": [{{"has": "key{0}"}}], "do": [{{"set": "f{0}"}}]}})",
                room));
        }
    }
    Entries gems;
    while (things.size() < 100) {
        const std::string id =
            fmt::format("{}{}", gems.size() < 5 ? "gem" : "spoon", things.size());
        add_thing(id, random() % size);
        gems.resize(std::min<std::size_t>(gems.size() + 1, 5),
                    fmt::format(R"({{"has": "{}"}})", id));
    }
    rules.push_back(fmt::format(
        R"({{"on": {{"verb": "pray"}}, "if": [{{"occupied": "r{}"}}, {}], "do": [{{"win": "W"}}]}})",
        size - 1, fmt::join(gems, ",")));
    Entries rooms;
    for (unsigned room = 0; room < size; ++room) {
        rooms.push_back(fmt::format(R"("r{0}": {{"name": "R{0}", "exits": {{{1}}}}})", room,
                                    fmt::join(exits[room], ",")));
    }
    return world_of(rooms, things, rules, players);
}

void load_rooms(benchmark::State& run) {
    const std::string source = ring_of(run.range(0));
    while (run.KeepRunning()) {
        const world::World world = world_from(source);
        benchmark::DoNotOptimize(world::NativeGame(world));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    run.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void type_commands(benchmark::State& run) {
    const world::World world = world_from(ring_of(run.range(0)));
    world::NativeGame game(world);
    const EntityId player{"@1"};
    game.enter(player, "Ada");
    const std::vector<Input> lines{
        Line{"take the brass lamp"}, Line{"examine it"},      Line{"inventory"}, Line{"drop lamp"},
        Line{"ring bell"},           Line{"say hello there"}, Line{"look"},      Line{"east"}};
    for (std::size_t turn = 0; run.KeepRunning(); ++turn) {
        const auto outcome = game.play(player, lines[turn % lines.size()]);
        if (!outcome || outcome->notifications.at(0).event.kind == EventKind::refusal) {
            run.SkipWithError("A command was refused.");
        }
    }
    run.SetItemsProcessed(static_cast<std::int64_t>(run.iterations()));
}

// The longest step of a line among 20,000 things, which is how long it keeps other players waiting.
void full_room(benchmark::State& run, const std::string& line, const std::string& traits) {
    Entries things{R"("lamp": {"name": "lamp", "in": "r0", "light": true, "lit": true})"};
    for (int number = 0; number < 20'000; ++number) {
        things.push_back(fmt::format(R"("c{0}": {{"name": "brass coin {0}", "in": "r0"{1}}})",
                                     number, number % 2 == 0 ? traits : ""));
    }
    const world::World world =
        world_from(world_of({R"("r0": {"name": "Vault", "dark": true, "exits": {"east": "r1"}})",
                             R"("r1": {"name": "Porch", "exits": {"west": "r0"}})"},
                            things, {}));
    const EntityId player{"@1"};
    world::NativeGame game(world, {.yields = true});
    std::clock_t longest = 0;
    while (run.KeepRunning()) {
        game.restore({}, {});
        game.enter(player, "Ada");
        std::clock_t start = std::clock();
        bool has_more = false;
        if (line.empty()) {
            benchmark::DoNotOptimize(game.actions(player, in_english));
        } else {
            has_more = game.play(player, Line{line}).value_or(world::Outcome{}).has_more;
        }
        longest = std::max(longest, std::clock() - start);
        while (has_more) {
            start = std::clock();
            has_more = game.carry_on(player).has_more;
            longest = std::max(longest, std::clock() - start);
        }
    }
    run.counters["longest_step_ms"] = 1000.0 * static_cast<double>(longest) / CLOCKS_PER_SEC;
}

void prove(benchmark::State& run, const std::string& source) {
    const world::World world = world_from(source);
    while (run.KeepRunning()) {
        const auto proof = world::prove(world, [](std::string_view /*stage*/) { return true; });
        if (proof.verdict != world::Verdict::sound || !proof.undecided.empty()) {
            run.SkipWithError(proof.reason.c_str());
        }
    }
}

// A hall with 49 pillars, crossed from any place on its left to any on its right.
void find_path(benchmark::State& run) {
    std::vector<Polygon> pillars;
    pillars.reserve(49);
    for (int pillar = 0; pillar < 49; ++pillar) {
        pillars.push_back(rectangle(
            {100 + (pillar / 7 * 160), 10 + (pillar % 7 * 80) + (pillar / 7 % 2 * 35)}, {70, 55}));
    }
    const world::Floor floor({rectangle({0, 0}, {1280, 600})}, pillars);
    for (int turn = 0; run.KeepRunning(); ++turn) {
        benchmark::DoNotOptimize(floor.path({10, turn * 37 % 600}, {1300, turn * 91 % 600}));
    }
}

// First, since the peak of memory is the whole process's.
BENCHMARK(load_rooms)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(type_commands)->Arg(10)->Arg(10'000);
BENCHMARK_CAPTURE(full_room, actions, "actions. actions page 400", "");
BENCHMARK_CAPTURE(full_room, actions_of_a_bot, "", "");
BENCHMARK_CAPTURE(full_room, actions_with_boxes, "take all. actions", R"(, "container": true)");
BENCHMARK_CAPTURE(full_room, look, "look. x coin 77. e. go to vault. take brass coyn", "");
BENCHMARK_CAPTURE(full_room, search, "search. search", R"(, "hidden": true)");
BENCHMARK_CAPTURE(full_room, take_all, "take all. i. drop all coins", "");
BENCHMARK_CAPTURE(full_room, take_too_much, "take all", R"(, "weight": 1)");
BENCHMARK_CAPTURE(full_room, long_list, "x coins, brass coins, all brass, all coin, all, all, all",
                  "");
BENCHMARK(find_path)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(prove, 12_locks, maze_with(12))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(prove, 30_locks, maze_with(30))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(prove, 500_rooms_for_four, maze_with(20, 500, 4))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(prove, demo, text_of_file("examples/late-moon/world.json"))
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace stanze::tests

BENCHMARK_MAIN();
