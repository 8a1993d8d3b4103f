#include <filesystem>
#include <set>
#include <span>

#include <fmt/format.h>

#include "tests/scenarios/stage.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"

namespace stanze::tests {
namespace {

using text::matches;

void take_step(Stage& stage, const Step& step) {
    if (step.word == "join") {
        for (const std::string_view player : text::split(step.rest, ' ')) {
            stage.join(std::string(player));
        }
        stage.take_read();
    } else if (step.word == "vanish") {
        stage.vanish(step.rest);
    } else if (step.word == "restart") {
        stage.restart();
    } else {
        REQUIRE(step.word.ends_with('>'));
        const std::string player = step.word.substr(0, step.word.size() - 1);
        stage.join(player);
        if (!step.rest.empty()) {
            stage.type(player, step.rest);
        }
    }
}

void check_step(const Step& step, std::map<std::string, Lines> read) {
    for (const auto& [player, lines] : step.expected) {
        read.try_emplace(player);
    }
    for (const auto& [player, lines] : read) {
        const Lines expected = step.expected.contains(player) ? step.expected.at(player) : Lines{};
        INFO(fmt::format("{} should read:\n{}\nbut reads:\n{}", player, fmt::join(expected, "\n"),
                         fmt::join(lines, "\n")));
        CHECK(matches(expected, lines));
    }
}

void play_all(std::unique_ptr<Stage> (*make_stage)(const world::World&)) {
    std::set<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator("tests/scenarios")) {
        if (entry.path().extension() == ".scenario") {
            files.insert(entry.path());
        }
    }
    REQUIRE_FALSE(files.empty());
    for (const std::string& file : files) {
        const std::vector<Step> steps = parse_script(text_of_file(file));
        REQUIRE(steps.at(0).word == "world");
        const world::World world = world_from(text_of_file(steps[0].rest));
        const auto stage = make_stage(world);
        for (const Step& step : std::span(steps).subspan(1)) {
            INFO(fmt::format("{}:{}: {} {}", file, step.line, step.word, step.rest));
            take_step(*stage, step);
            check_step(step, stage->take_read());
        }
    }
}

TEST_CASE("every scenario plays in one process") {
    play_all(in_process);
}

TEST_CASE("every scenario plays over Prosody") {
    play_all(over_prosody);
}

TEST_CASE("a script matches only what it says") {
    CHECK(matches({"a", "...", "d"}, {"a", "b", "c", "d"}));
    CHECK(matches({"..."}, {}));
    CHECK_FALSE(matches({}, {"a"}));
    CHECK_FALSE(matches({"a", "b"}, {"b", "a"}));
    CHECK_FALSE(matches({"...", "a"}, {"a", "b"}));
}

}  // namespace
}  // namespace stanze::tests
