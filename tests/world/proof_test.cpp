#include "world/proof/proof.hpp"

#include <algorithm>
#include <map>

#include "tests/support/catch.hpp"
#include "tests/world/exhaustive_search.hpp"
#include "tests/world/random_world.hpp"
#include "tests/world/table.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::tests {
namespace {

using namespace world;

Proof prove(const World& world) {
    return world::prove(world, [](std::string_view /*stage*/) { return true; });
}

bool has_note(const std::vector<ProofNote>& notes, const std::string& words) {
    return std::ranges::any_of(notes, [&](const ProofNote& note) {
        return note.message.find(words) != std::string::npos;
    });
}

TEST_CASE("the proof agrees with exhaustive search") {
    using enum RandomWorld::Theme;
    const RandomWorld::Theme theme = GENERATE(plain, clocks, chance, answers, leaving, goods);
    CAPTURE(static_cast<int>(theme));
    const std::size_t most_states = theme == plain ? 600 : 250;
    std::map<Verdict, int> verdicts{
        {Verdict::sound, 0}, {Verdict::unwinnable, 0}, {Verdict::dead_end, 0}};
    const auto has_seen_enough = [&] {
        return std::ranges::all_of(verdicts, [](const auto& seen) { return seen.second >= 3; });
    };
    for (unsigned seed = 0; seed < 500 && !has_seen_enough(); ++seed) {
        const std::string source = RandomWorld(seed, theme).source();
        CAPTURE(seed, source);
        const World world = world_from(source);
        if (const auto expected = verdict_by_search(world, most_states)) {
            const Proof proof = prove(world);
            CAPTURE(proof.reason);
            REQUIRE(proof.verdict == *expected);
            REQUIRE(proof.undecided.empty());
            ++verdicts[proof.verdict];
        }
    }
    CHECK(has_seen_enough());
}

TEST_CASE("the proof names the rule that it cannot follow, and says what it has proved") {
    const Proof proof = prove(hall_with(R"("rules": [{"on": {"verb": "jump"}, "do": [{"win": "W"}]},
        {"id": "undo", "on": {"verb": "hum"}, "do": [{"reset": true}]}])"));
    CHECK(proof.verdict == Verdict::undecided);
    CHECK_THAT(proof.reason, Catch::Contains("reset"));
    CHECK(has_note(proof.undecided, R"(the rule "undo")"));
    CHECK(proof.undecided.at(0).place.has_value());
    CHECK(has_note(proof.proved, "can be won"));
    CHECK(proof.route == std::vector<std::string>{"jump"});
}

TEST_CASE("the airship is undecided because of its crew") {
    const Proof proof = prove(world_from(text_of_file("examples/airship/world.json")));
    CHECK(proof.verdict == Verdict::undecided);
    CHECK(has_note(proof.proved, "cannot win without the work of NPCs"));
    CHECK(has_note(proof.undecided, R"(the activity "stoke")"));
}

TEST_CASE("a proof that is stopped is undecided") {
    const World demo = world_from(text_of_file("examples/late-moon/world.json"));
    CHECK(world::prove(demo, [](std::string_view /*stage*/) { return false; }).verdict ==
          Verdict::undecided);
}

TEST_CASE("the proof begins with the least number of players") {
    const std::string rules = R"("rules": [{"on": {"verb": "jump"},
        "if": [{"occupied": "hall"}, {"occupied": "yard"}], "do": [{"win": "W"}]}])";
    CHECK(prove(hall_with(rules)).verdict == Verdict::unwinnable);
    CHECK(prove(hall_with(R"("players": {"min": 2, "max": 3}, )" + rules)).route ==
          std::vector<std::string>{"p2> look", "go east", "jump"});
}

TEST_CASE("a verdict says for how many players it holds") {
    const std::string points = R"("things": {"gem": {"name": "gem", "in": "hall", "points": 5},
            "orb": {"name": "orb", "in": "hall", "points": 5}},
        "rules": [{"on": {"verb": "jump"}, "if": [{"points": 10}], "do": [{"win": "W"}]}])";
    const Proof alone = prove(hall_with(R"("players": {"min": 1, "max": 1}, )" + points));
    CHECK(alone.verdict == Verdict::sound);
    CHECK(alone.players == 1);
    CHECK_THAT(alone.reason, Catch::EndsWith("This holds for 1 player."));
    const Proof open = prove(hall_with(points));
    CHECK(open.verdict == Verdict::dead_end);
    CHECK(open.players == 2);
    CHECK_THAT(open.reason, Catch::EndsWith("This holds for 2 players. It is sound for 1 player."));
    CHECK(has_note(open.ruin.value_or(Ruin{}).needs, "10 points for one player"));
}

TEST_CASE("a verdict says which sizes could not be decided") {
    const Proof proof = prove(hall_with(R"("players": {"min": 8, "max": 9},
        "rules": [{"on": {"verb": "jump"}, "do": [{"win": "W"}]}])"));
    CHECK(proof.verdict == Verdict::sound);
    CHECK(proof.sizes == std::vector<Value>{8});
    CHECK_THAT(proof.reason, Catch::EndsWith("It could not be decided for 9 players."));
}

TEST_CASE("a rule that no command can set off leads to no dead end") {
    const World world = hall_with(R"("rules": [
        {"on": {"verb": "jump"}, "if": [{"not": {"flag": "bad"}}], "do": [{"win": "W"}]},
        {"on": {"verb": "again"}, "do": [{"set": "bad"}]}])");
    CHECK(prove(world).verdict == Verdict::sound);
    Table table(world);
    table.play({"again", "please again"});
    table.act(Command{"again"});
    CHECK_THAT(table.type("jump"), Catch::Contains("You have won."));
}

TEST_CASE("a route asks for the list again when an answer has become possible meanwhile") {
    const Proof proof = prove(hall_with(R"("things": {"cap": {"name": "cap"}},
        "characters": {"tom": {"name": "Tom", "in": "hall", "dialogue": {
          "a": {"say": "A", "do": [{"move": "cap", "to": "hall"}], "choices": [
            {"say": "Wait."}, {"say": "Here.", "if": [{"has": "cap"}], "do": [{"win": "W"}]}]}}}})"));
    CHECK(proof.verdict == Verdict::sound);
    CHECK(proof.route == std::vector<std::string>{"talk to Tom", "take cap", "choose", "choose 2"});
}

TEST_CASE("a winner's reset among others is not called sound if it can leave the world changed") {
    const Proof proof = prove(hall_with(R"("players": {"min": 2, "max": 2}, "puzzles": "personal",
        "on_win": "reset", "things": {"gem": {"name": "gem", "in": "hall"}},
        "rules": [{"on": {"verb": "jump"}, "if": [{"has": "gem"}], "do": [{"win": "W"}]}])"));
    CHECK(proof.verdict == Verdict::undecided);
}

TEST_CASE("a rule that can never fire is pointed out") {
    const auto [rules, why] = GENERATE(table<std::string, std::string>({
        {R"({"on": {"verb": "hum"}, "if": [{"flag": "f"}], "do": []})",
         R"(nothing sets the flag "f")"},
        {R"({"on": {"verb": "hum"}, "if": [{"has": "gem"}], "do": []})", R"(nobody can get "gem")"},
        {R"({"on": {"verb": "hum"}, "enabled": false, "do": []})", "it is not enabled"},
        {R"({"on": {"verb": "again"}, "do": []})", "repeats a player's last command"},
        {R"({"id": "r", "do": []})", "it has no trigger"},
        {R"({"on": {"verb": "hum"}, "do": []}, {"on": {"verb": "hum"}, "do": []})",
         "always comes first"},
    }));
    const auto warnings = warnings_about(
        hall_with(R"("things": {"gem": {"name": "gem"}}, "rules": [)" + rules + "]"));
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].message, Catch::Contains(why));
}

}  // namespace
}  // namespace stanze::tests
