#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/proof/proof.hpp"

namespace stanze::tests {
namespace {

using world::Verdict;

world::Proof patient_proof(const world::World& world) {
    return world::prove(world, [](std::string_view /*stage*/) { return true; });
}

std::string lines_of_notes(const std::vector<world::ProofNote>& notes) {
    std::string text;
    for (const world::ProofNote& note : notes) {
        text += fmt::format("{}{}\n", note.place ? "Line: " : "", note.message);
    }
    return text;
}

std::string needs_in(const world::Proof& proof) {
    return lines_of_notes(proof.ruin.value_or(world::Ruin{}).needs);
}

// Jumping wins while the flag "open" is set.
world::World hatch_with(const std::string& rules, const std::string& keys = "") {
    return hall_with(
        keys +
        R"("rules": [{"on": {"verb": "jump"}, "if": [{"flag": "open"}], "do": [{"win": "W"}]}, )" +
        rules + "]");
}

world::Proof proof_against_the_tide(const std::string& rules) {
    return patient_proof(hatch_with(rules + R"(, {"on": {"timer": "tide"}, "do": [{"lose": "L"}]})",
                                    R"("players": {"min": 1, "max": 1},
                                       "timers": {"tide": {"seconds": 6, "running": true}},)"));
}

TEST_CASE("the timer of a player who leaves for good stands still", "[proof limits]") {
    const auto proof_with = [](const std::string& once) {
        return patient_proof(hatch_with(
            R"({"on": {"timer": "fuse"}, "do": [{"set": "open"}]},
               {"on": {"verb": "pull"}, "do": [{"start": "fuse"}], "once": )" +
                once + "}",
            R"("timers": {"fuse": {"seconds": 5, "of": "player"}},)"));
    };
    const world::Proof once = proof_with("true");
    CHECK(once.verdict == Verdict::dead_end);
    CHECK(once.route == std::vector<std::string>{"p2> look", "p2> pull", "p2> quit"});
    CHECK_THAT(needs_in(once), Catch::Contains("its player has left"));
    CHECK(proof_with("false").leaving_sizes == std::vector<world::Value>{2});
}

TEST_CASE("the decision of a player who leaves for good passes to the others", "[proof limits]") {
    const auto proof_with = [](const std::string& condition) {
        return patient_proof(hatch_with(
            R"({"on": {"verb": "pull"}, "once": true, "do": [{"set": "mine", "of": "player"},
                {"decide": "Open?", "choices": [{"say": "Yes", "do": [{"set": "open"}], "if": [)" +
            condition + "]}]}]}"));
    };
    CHECK(proof_with("").leaving_sizes == std::vector<world::Value>{2});
    CHECK(proof_with(R"({"flag": "mine", "of": "player"})").verdict == Verdict::dead_end);
}

TEST_CASE("a cut-scene that cannot be skipped holds its players", "[proof limits]") {
    const auto [seconds, players, scene, verdict] = GENERATE(table<int, int, std::string, Verdict>({
        {3, 1, R"("skippable": false)", Verdict::unwinnable},
        {3, 1, R"("skippable": true)", Verdict::sound},
        {7, 1, R"("skippable": false)", Verdict::sound},
        {3, 2, R"("skippable": false, "to": "everyone")", Verdict::unwinnable},
        {3, 2, R"("skippable": false, "to": "actor")", Verdict::sound},
        // One of them can wait in the yard.
        {3, 2, R"("skippable": false)", Verdict::sound},
    }));
    CAPTURE(seconds, players, scene);
    const world::Proof proof = patient_proof(
        hatch_with(fmt::format(R"({{"on": {{"verb": "pull"}}, "do": [
            {{"together": [[{{"set": "open"}}, {{"wait": {}}}, {{"clear": "open"}}]]}},
            {{"cutscene": [{{"wait": 5}}], {}}}]}})",
                               seconds, scene),
                   fmt::format(R"("players": {{"min": {0}, "max": {0}}},)", players)));
    CAPTURE(proof.reason);
    CHECK(proof.verdict == verdict);
}

TEST_CASE("a cut-scene that cannot be skipped costs its time", "[proof limits]") {
    const auto proof_with = [](const std::string& seconds) {
        return proof_against_the_tide(
            R"({"on": {"verb": "pull"}, "do": [{"cutscene": [{"tell": "Hum.", "seconds": )" +
            seconds + R"(}, {"set": "open"}], "skippable": false}]})");
    };
    CHECK(proof_with("5").route == std::vector<std::string>{"pull", "jump"});
    const world::Proof late = proof_with("7");
    CHECK(late.verdict == Verdict::unwinnable);
    CHECK_THAT(late.reason, Catch::Contains("cannot be skipped"));
}

TEST_CASE("the proof follows time that is added to a deadline or taken off", "[proof limits]") {
    const auto proof_with = [](const std::string& wait, const std::string& by) {
        return proof_against_the_tide(R"({"on": {"verb": "pull"}, "do": [{"wait": )" + wait +
                                      R"(}, {"set": "open"}]},
               {"id": "more", "on": {"verb": "push"}, "once": true, "do": [{"extend": "tide", "by": )" +
                                      by + "}]}");
    };
    CHECK(proof_with("9", "4").verdict == Verdict::sound);
    CHECK(proof_with("9", "2").verdict == Verdict::unwinnable);
    const world::Proof penalty = proof_with("4", "-5");
    CHECK(penalty.verdict == Verdict::sound);
    CHECK_THAT(lines_of_notes(penalty.assumptions), Catch::Contains(R"(time by the rule "more")"));
}

TEST_CASE("health is followed once a player can be hurt enough to die", "[proof limits]") {
    const auto verdict = [](const std::string& once) {
        return patient_proof(hatch_with(
                                 R"({"on": {"start": true}, "do": [{"set": "open"}]},
                      {"on": {"death": "actor"}, "do": [{"clear": "open"}]},
                      {"on": {"verb": "rest"}, "do": [{"health": "actor", "by": 10}]},
                      {"on": {"verb": "trip"}, "do": [{"health": "actor", "by": -40}], "once": )" +
                                 once + "}"))
            .verdict;
    };
    CHECK(verdict("true") == Verdict::sound);
    CHECK(verdict("false") == Verdict::dead_end);
}

TEST_CASE("a game with food, a trap and a last room is proved without every state",
          "[proof limits]") {
    const world::World world = world_from(R"({"format": 1, "title": "T", "start": "shop",
        "players": {"min": 2, "max": 2},
        "rooms": {"shop": {"name": "Shop", "exits": {"up": {"to": "roof", "if": [{"flag": "fed"}]}}},
                  "roof": {"name": "Roof"}},
        "things": {"coin": {"name": "coin", "count": {"actor": 1}},
                   "bun": {"name": "bun", "count": 0, "food": {"health": 5}},
                   "rake": {"name": "rake", "in": "shop", "fixed": true, "crossing": {"exits": ["up"]}}},
        "characters": {"tom": {"name": "Tom", "in": "shop", "shop": {"money": "coin", "sells": {"bun": 2}}}},
        "rules": [{"on": {"enter": "rake"}, "do": [{"health": "actor", "by": -20}, {"remove": "rake"}]},
                  {"on": {"verb": "beg"}, "if": [{"not": {"has": "coin"}}], "do": [{"give": "coin", "count": 2}]},
                  {"on": {"verb": "toss"}, "if": [{"has": "bun"}], "do": [{"take": "bun"}, {"set": "fed"}]},
                  {"on": {"verb": "shout"}, "if": [{"in": "roof"}], "do": [
                    {"decide": "Go?", "to": "everyone", "choices": [{"say": "Yes", "do": [{"win": "W"}]}]}]}]})");
    const world::Proof proof = world::prove(
        world, [](std::string_view stage) { return !stage.starts_with("finding every state"); });
    CHECK(proof.verdict == Verdict::sound);
}

TEST_CASE("when time runs out, the proof names what is large and gives a route", "[proof limits]") {
    const world::World world = hatch_with(
        R"({"on": {"verb": "pull"}, "do": [{"set": "open"}]},
           {"on": {"verb": "push"}, "do": [{"add": "a", "at_most": 40}]},
           {"on": {"verb": "hum"}, "do": [{"add": "b", "at_most": 40}]},
           {"id": "mix", "on": {"verb": "spin"}, "do": [{"add": "a", "at_most": 40}, {"add": "b", "at_most": 40},
             {"if": [{"number": "a", "at_least": 40}, {"number": "b", "at_least": 40}], "then": [{"lose": "L"}]}]})");
    const world::Proof proof = world::prove(
        world, [](std::string_view stage) { return !stage.starts_with("finding every state"); });
    CHECK(proof.verdict == Verdict::undecided);
    CHECK_THAT(proof.reason, Catch::Contains("Time ran out"));
    CHECK_THAT(lines_of_notes(proof.undecided),
               Catch::Contains(R"(Line: The proof had to follow 41 values of the number "a")") &&
                   Catch::Contains(R"(outcomes of the rule "mix")"));
    CHECK(proof.route == std::vector<std::string>{"pull", "jump"});
}

TEST_CASE("the proof's explanations say what would have worked", "[proof limits]") {
    const world::Proof few = patient_proof(hatch_with(
        R"({"on": {"verb": "pull"}, "if": [{"occupied": "hall", "players": 3}], "do": [{"set": "open"}]})",
        R"("players": {"min": 1, "max": 4},)"));
    CHECK(few.verdict == Verdict::unwinnable);
    CHECK_THAT(few.reason, Catch::Contains("can be won by 3 players"));
    CHECK_THAT(
        needs_in(patient_proof(hatch_with(
            R"({"on": {"verb": "pull"}, "if": [{"number": "n", "at_most": 2}], "do": [{"set": "open"}]},
                      {"on": {"verb": "push"}, "do": [{"add": "n"}]})"))),
        Catch::Contains("at most 2"));
    CHECK_THAT(
        needs_in(patient_proof(hatch_with(
            R"({"on": {"verb": "pull"}, "do": [{"pause": "t"}]}, {"on": {"timer": "t"}, "do": [{"set": "open"}]})",
            R"("timers": {"t": {"seconds": 30, "running": true}},)"))),
        Catch::Contains("paused"));
    CHECK(
        patient_proof(
            hatch_with(
                R"({"on": {"verb": "talk", "thing": "cat", "answer": ["dough"]}, "do": [{"set": "open"}]})",
                R"("characters": {"cat": {"name": "cat", "in": "hall"}},)"))
            .route == std::vector<std::string>{"talk to cat", "answer dough", "jump"});
}

TEST_CASE("a dead end names the thing that was lost, the state and the rule", "[proof limits]") {
    const world::Proof proof =
        patient_proof(hall_with(R"("things": {"fuse": {"name": "fuse", "in": "hall"},
        "winch": {"name": "winch", "in": "hall", "fixed": true, "states": {"running": {}, "still": {}}}},
        "rules": [{"on": {"verb": "pull"}, "if": [{"has": "fuse"}], "do": [{"state": "winch", "to": "running"}]},
                  {"id": "halt", "on": {"verb": "push"}, "if": [{"state": "winch", "is": "running"}],
                   "do": [{"state": "winch", "to": "still"}, {"remove": "fuse"}]},
                  {"on": {"verb": "jump"}, "if": [{"state": "winch", "is": "running"}], "do": [{"win": "W"}]}])"));
    CHECK_THAT(needs_in(proof), Catch::StartsWith("Line: A win needed the fuse") &&
                                    Catch::Contains(R"(the state "running")") &&
                                    Catch::Contains(R"(Line: That comes of the rule "halt")"));
}

TEST_CASE("money that is put down is subject to the rules", "[proof limits]") {
    const auto [rule, thing] = GENERATE(table<std::string, std::string>({
        {R"(, {"on": {"verb": "take", "thing": "coin"}, "do": [{"tell": "Stuck."}]})", ""},
        {R"(, {"on": {"verb": "sweep"}, "do": [{"take": "coin", "count": 9, "from": "hall"}]})",
         ""},
        {R"(, {"on": {"verb": "sweep"}, "do": [{"take": "coin", "count": 9, "from": "here"}]})",
         ""},
        {R"(, {"on": {"verb": "push"}, "do": [{"set": "shut"}]})",
         R"(, "pit": {"name": "pit", "in": "hall", "fixed": true,
                      "crossing": {"things": ["coin"], "if": [{"not": {"flag": "shut"}}]}})"},
    }));
    const world::Proof proof = patient_proof(hatch_with(
        R"({"on": {"verb": "pull"}, "if": [{"count": "coin", "at_least": 5}], "do": [{"set": "open"}]})" +
            rule,
        R"("players": {"min": 1, "max": 1}, "things": {"coin": {"name": "coin", "count": {"actor": 5}})" +
            thing + "},"));
    CHECK(proof.verdict == Verdict::dead_end);
}

TEST_CASE("a larger party also has to beat the deadline", "[proof limits]") {
    const world::Proof proof = patient_proof(hatch_with(
        R"({"on": {"timer": "fuse"}, "do": [{"lose": "L"}]},
           {"on": {"start": true}, "do": [{"wait": 10}, {"set": "open"}]},
           {"on": {"after": 1}, "if": [
               {"any": [{"occupied": "hall", "players": 2}, {"occupied": "yard", "players": 2},
                        {"all": [{"occupied": "hall"}, {"occupied": "yard"}]}]}],
            "do": [{"start": "fuse", "seconds": 2}]})",
        R"("timers": {"fuse": {"seconds": 100}},)"));
    CHECK(proof.verdict == Verdict::unwinnable);
    CHECK(proof.sizes == std::vector<world::Value>{1});
}

TEST_CASE("a winning route pools no more money than it needs", "[proof limits]") {
    const world::Proof proof = patient_proof(hatch_with(
        R"({"on": {"verb": "pull"}, "if": [{"count": "coin", "at_least": 2}], "do": [{"set": "open"}]})",
        R"("players": {"min": 3, "max": 3}, "things": {"coin": {"name": "coin", "count": {"actor": 1}}},)"));
    CHECK(proof.route == std::vector<std::string>{"p2> look", "p3> look",
                                                  "p2> give all coins to player", "pull", "jump"});
}

}  // namespace
}  // namespace stanze::tests
