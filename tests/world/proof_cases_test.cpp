#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/proof/proof.hpp"

namespace stanze::tests {
namespace {

using world::Verdict;

world::Proof proof_of(const world::World& world) {
    return world::prove(world, [](std::string_view /*stage*/) { return true; });
}

std::string text_of_notes(const std::vector<world::ProofNote>& notes) {
    std::string text;
    for (const world::ProofNote& note : notes) {
        text += note.message + '\n';
    }
    return text;
}

// Jumping wins while the flag "open" is set.
world::World gate_with(const std::string& rules, const std::string& keys = "") {
    return hall_with(
        keys +
        R"("rules": [{"on": {"verb": "jump"}, "if": [{"flag": "open"}], "do": [{"win": "W"}]}, )" +
        rules + "]");
}

TEST_CASE("the proof decides games against the clock") {
    const auto [rules, verdict] = GENERATE(table<std::string, Verdict>({
        // A gate opens late, shuts for good, or can be opened again.
        {R"({"on": {"after": 30}, "do": [{"set": "open"}]})", Verdict::sound},
        {R"({"on": {"verb": "pull"}, "once": true, "do": [{"set": "open"}, {"wait": 10}, {"clear": "open"}]})",
         Verdict::dead_end},
        {R"({"on": {"verb": "pull"}, "do": [{"set": "open"}, {"wait": 10}, {"clear": "open"}]})",
         Verdict::sound},
        {R"({"on": {"every": 10}, "do": [{"set": "open"}, {"wait": 3}, {"clear": "open"}]})",
         Verdict::sound},
        {R"({"on": {"hour": 15}, "do": [{"set": "open"}]}, {"on": {"hour": 16}, "do": [{"clear": "open"}]})",
         Verdict::sound},
        // Nobody can act between two rules of one second, and a wait that is set again never ends.
        {R"({"on": {"every": 5}, "do": [{"set": "open"}]}, {"on": {"every": 5}, "do": [{"clear": "open"}]})",
         Verdict::unwinnable},
        {R"({"on": {"every": 5}, "do": [{"wait": 8}, {"set": "open"}]})", Verdict::unwinnable},
        // A deadline makes no dead end, however it is told or counted.
        {R"({"on": {"verb": "pull"}, "do": [{"wait": 5}, {"set": "open"}]}, {"on": {"after": 1200}, "do": [{"lose": "L"}]})",
         Verdict::sound},
        {R"({"on": {"start": true}, "do": [{"set": "open"}]}, {"on": {"after": 60}, "do": [{"clear": "open"}, {"wait": 3}, {"lose": "L"}]})",
         Verdict::sound},
        {R"({"on": {"start": true}, "do": [{"set": "open"}]}, {"on": {"every": 1}, "do": [{"add": "t"}, {"if": [{"number": "t", "at_least": 1200}], "then": [{"lose": "L"}]}]})",
         Verdict::sound},
        // Unless no speed will beat it.
        {R"({"on": {"verb": "pull"}, "do": [{"wait": 30}, {"set": "open"}]}, {"on": {"after": 10}, "do": [{"lose": "L"}]})",
         Verdict::unwinnable},
        {R"({"on": {"verb": "pull"}, "do": [{"wait": 10}, {"set": "open"}]}, {"on": {"verb": "arm"}, "once": true, "do": [{"wait": 5}, {"lose": "L"}]})",
         Verdict::dead_end},
        // A gate that would shut after the deadline never does.
        {R"({"on": {"start": true}, "do": [{"set": "open"}]}, {"on": {"after": 30}, "do": [{"clear": "open"}]}, {"on": {"after": 20}, "do": [{"lose": "L"}]})",
         Verdict::sound},
        // Luck can be tried again, or cannot.
        {R"({"on": {"verb": "roll"}, "if": [{"chance": 5}], "do": [{"set": "open"}]})",
         Verdict::sound},
        {R"({"on": {"verb": "roll"}, "once": true, "do": [{"if": [{"chance": 95}], "then": [{"set": "open"}]}]})",
         Verdict::dead_end},
        {R"({"on": {"start": true}, "if": [{"chance": 50}], "do": [{"set": "open"}]})",
         Verdict::dead_end},
    }));
    CAPTURE(rules);
    const world::Proof proof = proof_of(gate_with(rules));
    CAPTURE(proof.reason);
    CHECK(proof.verdict == verdict);
    CHECK(proof.undecided.empty());
}

TEST_CASE("a route waits, and the verdict names the deadline") {
    const world::Proof proof = proof_of(gate_with(
        R"({"on": {"verb": "pull"}, "do": [{"wait": 2}, {"set": "open"}]},
           {"on": {"timer": "tide"}, "do": [{"lose": "L"}]})",
        R"("timers": {"tide": {"seconds": 1200, "running": true}},)"));
    CHECK(proof.route == std::vector<std::string>{"pull", "wait 2", "jump"});
    CHECK_THAT(proof.reason, Catch::Contains("quick enough"));
    CHECK_THAT(text_of_notes(proof.assumptions), Catch::Contains(R"(the timer "tide")"));
}

TEST_CASE("a lamp that burns out while it is needed is a dead end, which is explained") {
    const world::Proof proof = proof_of(world_from(R"({"format": 1, "title": "T", "start": "hall",
        "rooms": {"hall": {"name": "Hall", "exits": {"down": "cave"}},
                  "cave": {"name": "Cave", "dark": true, "exits": {"up": "hall"}}},
        "things": {"lamp": {"name": "lamp", "in": "hall", "light": true, "burns": 600},
                   "gem": {"name": "gem", "in": "cave"}},
        "rules": [{"on": {"verb": "take", "thing": "gem"}, "do": [{"win": "W"}]}]})"));
    CHECK(proof.verdict == Verdict::dead_end);
    const world::Ruin ruin = proof.ruin.value_or(world::Ruin{});
    CHECK(proof.route.at(ruin.step) == "wait 600");
    CHECK_THAT(ruin.words, Catch::Contains("lamp"));
    CHECK_THAT(text_of_notes(ruin.needs), Catch::Contains("the lamp"));
}

TEST_CASE("a foe's blows are followed") {
    const auto verdict = [](const std::string& death) {
        return proof_of(hall_with(R"("players": {"min": 1, "max": 1},
            "characters": {"ogre": {"name": "ogre", "in": "yard", "hostility": 9, "strength": 40}},
            "rules": [{"on": {"verb": "jump"}, "if": [{"in": "yard"}, {"not": {"flag": "dead"}}], "do": [{"win": "W"}]},
                      {"on": {"death": "actor"}, "do": [)" +
                                  death + "]}]"))
            .verdict;
    };
    CHECK(verdict(R"({"tell": "Again."})") == Verdict::sound);
    CHECK(verdict(R"({"set": "dead"})") == Verdict::dead_end);
}

TEST_CASE("money that can be wasted is a dead end, however much there is") {
    const auto proof_with = [](const std::string& wares) {
        return proof_of(hall_with(R"("players": {"min": 1, "max": 3},
            "things": {"coin": {"name": "coin", "count": {"hall": 100}}, "key": {"name": "key"},
                       "bun": {"name": "bun", "count": 0}, "hat": {"name": "hat"}},
            "characters": {"tom": {"name": "Tom", "in": "yard", "shop": {"money": "coin", "sells": {"key": 30, )" +
                                  wares + R"(}}}},
            "rules": [{"on": {"verb": "jump"}, "if": [{"has": "key"}], "do": [{"win": "W"}]}])"));
    };
    const world::Proof thrifty = proof_with(R"("hat": 7)");
    CHECK(thrifty.verdict == Verdict::sound);
    CHECK(thrifty.leaving_sizes == std::vector<world::Value>{2, 3});
    const world::Proof greedy = proof_with(R"("bun": 9)");
    CHECK(greedy.verdict == Verdict::dead_end);
    CHECK_THAT(text_of_notes(greedy.ruin.value_or(world::Ruin{}).needs),
               Catch::Contains("enough coins"));
}

TEST_CASE("a player who leaves for good takes their points along, but not the key") {
    const auto proof_with = [](const std::string& condition) {
        return proof_of(world_from(R"({"format": 1, "title": "T", "start": "a",
            "rooms": {"a": {"name": "A", "exits": {"east": {"to": "b", "door": "door"}}},
                      "b": {"name": "B", "exits": {"west": {"to": "a", "door": "door"}}}},
            "things": {"key": {"name": "key", "in": "a", "points": 5},
                       "door": {"name": "door", "locked": true, "key": "key"}},
            "rules": [{"on": {"verb": "jump"}, "if": [)" +
                                   condition + R"(], "do": [{"win": "W"}]}]})"));
    };
    CHECK(proof_with(R"({"in": "b"})").leaving_sizes == std::vector<world::Value>{2});
    const world::Proof scored = proof_with(R"({"points": 5})");
    CHECK(scored.verdict == Verdict::dead_end);
    CHECK(scored.route == std::vector<std::string>{"p2> look", "p2> take key", "p2> quit"});
}

TEST_CASE("a route gives the answers") {
    const world::Proof proof =
        proof_of(hall_with(R"("things": {"safe": {"name": "safe", "in": "hall", "fixed": true}},
        "rules": [{"on": {"verb": "dial", "thing": "safe", "answer": ["0417"]}, "do": [{"set": "open"}]},
                  {"on": {"verb": "say", "answer": ["friend"]}, "if": [{"flag": "open"}], "do": [
                    {"cutscene": [{"tell": "Creak."}]},
                    {"decide": "Go in?", "choices": [{"say": "No"}, {"say": "Yes", "do": [{"win": "W"}]}]}]}])"));
    CHECK(proof.verdict == Verdict::sound);
    CHECK_THAT(fmt::format("{}", fmt::join(proof.route, "; ")),
               Catch::Contains("0417") && Catch::Contains("friend") && Catch::EndsWith("2"));
}

TEST_CASE("plain rooms are taken together, and a route still walks through each") {
    const auto corridor = [](int last_way_back) {
        std::vector<std::string> rooms;
        rooms.reserve(80);
        for (int room = 0; room < 80; ++room) {
            rooms.push_back(fmt::format(
                R"("r{0}": {{"name": "R{0}", "exits": {{"east": "r{1}", "west": "r{2}"}}}})", room,
                std::min(room + 1, 79), room == 0 || room == last_way_back ? room : room - 1));
        }
        return proof_of(world_from(fmt::format(
            R"({{"format": 1, "title": "T", "start": "r0", "rooms": {{{}}},
                "things": {{"key": {{"name": "key", "in": "r20"}}, "box": {{"name": "box", "in": "r70", "fixed": true}}}},
                "rules": [{{"on": {{"verb": "use", "thing": "key", "target": "box"}}, "do": [{{"win": "W"}}]}}]}})",
            fmt::join(rooms, ", "))));
    };
    const world::Proof open = corridor(0);
    CHECK(open.verdict == Verdict::sound);
    CHECK(std::ranges::count(open.route, "go east") == 70);
    CHECK(corridor(40).verdict == Verdict::dead_end);
}

}  // namespace
}  // namespace stanze::tests
