#include <fmt/core.h>

#include "frontends/editor/model/checks/background_checker.hpp"
#include "frontends/editor/model/dialogue.hpp"
#include "frontends/editor/model/preview_game.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

using Catch::Contains;

Findings findings_of(const Json& root) {
    return check_world({.root = root}, "examples/starter");
}

TEST_CASE("a fault is found at its field") {
    const Findings findings =
        findings_of(put(starter(), {"things", "kettle", "in"}, Json::of("kitchen")));
    CHECK(findings.count_faults() == 1);
    CHECK(findings.problems.front().path == JsonPath{"things", "kettle", "in"});
    CHECK_FALSE(findings.world);
}

TEST_CASE("the puzzles are chained from the win back to the first step") {
    const std::vector<Puzzle> puzzles = findings_of(starter()).puzzles;
    std::vector<std::string> chain;
    for (const Puzzle* puzzle = &puzzles.at(0); !puzzle->needs.empty();) {
        CHECK(puzzle->needs.size() == 1);
        CHECK(puzzles[puzzle->needs[0]].stage + 1 == puzzle->stage);
        puzzle = &puzzles[puzzle->needs[0]];
        chain.push_back(puzzle->label);
    }
    CHECK(puzzles[0].wins);
    CHECK(chain == std::vector<std::string>{"Get to Hall", "Unlock front door", "Take spare key"});
}

TEST_CASE("the checker ends with the proof of the latest state") {
    BackgroundChecker checker("examples/starter");
    const Json doomed = appended(
        starter(), {"rules"},
        json_from(R"({"on": {"verb": "eat", "thing": "key"}, "do": [{"remove": "key"}]})"));
    checker.submit({.root = starter()});
    checker.submit({.root = doomed});
    while (!checker.findings()->root.is_same(doomed) || !checker.findings()->proof) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    const world::Proof proof = checker.findings()->proof.value_or(world::Proof{});
    CHECK(proof.verdict == world::Verdict::dead_end);
    PreviewGame game(checker.findings()->world, true);
    std::ranges::for_each(proof.route, [&](const std::string& line) { game.follow(line); });
    CHECK(game.state().place_of(game.world().find({"key"})) == world::none);
}

TEST_CASE("an author teleports, takes, sets flags and sees which rules fire") {
    PreviewGame game(
        findings_of(put(starter(), {"rules", "0", "if"}, json_from(R"([{"flag": "thirsty"}])")))
            .world,
        false);
    PreviewGame::Player& player = game.players().front();
    game.teleport(player, "hall");
    game.hand_over(player, game.world().find({"key"}));
    CHECK(player.channel.view().scene.room.name == "Hall");
    CHECK(player.channel.view().inventory.at(0).name == "spare key");
    game.follow("boil kettle");
    CHECK_FALSE(game.firings().at(0).held);
    game.set(player, game.variables().at(0), 1);
    game.follow("boil kettle");
    CHECK(game.firings().at(0).held);
    CHECK(game.follow("p2> look").channel.view().scene.room.name == "Garden");
}

TEST_CASE("a choice after a gift is offered only once the thing is given") {
    const Added node = with_node(NameIndex(starter()), "neighbour");
    const Added choice =
        with_choice_after_gift(with_choice(node.root, node.path).root, node.path, "key");
    PreviewGame game(
        findings_of(put(choice.root, choice.path / "say", Json::of("Mind it well."))).world, true);
    CHECK_THAT(game.follow("talk to okafor").heard, !Contains("Mind it well."));
    game.hand_over(game.players().front(), game.world().find({"key"}));
    game.follow("give key to okafor");
    CHECK_THAT(game.follow("talk to okafor").heard, Contains("Mind it well."));
}

TEST_CASE("a conversation with a circle and a stray is still a tree") {
    const Json root = put(
        starter(), {"characters", "neighbour", "dialogue"},
        json_from(
            R"({"a": {"choices": [{"goto": "b"}]}, "b": {"choices": [{"goto": "a"}]}, "c": {}})"));
    std::string drawn;
    for (const auto& [is, path, depth] : tree_of(root, "neighbour")) {
        drawn += fmt::format("{}{}{} ", depth, "NSCLT"[static_cast<int>(is)], path[3]);
    }
    CHECK(drawn == "0Na 1Ca 2Nb 3Cb 4La 3Tb 1Ta 0Sc 1Tc ");
}

}  // namespace
}  // namespace stanze::editor
