#include "world/proof/proof.hpp"

#include <deque>

#include <rapidcheck.h>

#include "tests/support/catch.hpp"
#include "tests/world/random_world.hpp"
#include "tests/world/table.hpp"
#include "world/proof/route.hpp"
#include "world/proof/warnings.hpp"
#include "world/verbs/implicit_actions.hpp"

namespace stanze::tests {
namespace {

using namespace world;

Proof prove(const World& world) {
    return world::prove(world, [](std::string_view /*stage*/) { return true; });
}

// Everything that could be typed in a random world, whether or not the proof thinks it useful.
std::vector<Action> every_action(const State& state) {
    std::vector<Action> actions{{"hum"}, {"search"}};
    for (const auto& [id, node] : state.world().nodes) {
        actions.push_back({.verb = "choose", .choice = node.choices.front().id});
    }
    for (const char* direction : {"east", "west", "north"}) {
        actions.push_back({.verb = "go", .direction = direction});
    }
    std::vector<Ref> objects(state.present_players().begin(), state.present_players().end());
    for (const char* id : {"t0", "t1", "t2", "tom"}) {
        objects.push_back(state.find({id}));
    }
    for (const Ref thing : objects) {
        for (const char* verb : {"take", "drop", "use", "eat", "open", "close", "light",
                                 "extinguish", "search", "talk", "attack"}) {
            actions.push_back({verb, thing});
        }
        for (const Ref target : objects) {
            for (const char* verb : {"use", "give", "put", "attack"}) {
                actions.push_back({verb, thing, target});
            }
        }
    }
    return actions;
}

// Visits every state, one by one.
class ExhaustiveSearch {
public:
    explicit ExhaustiveSearch(const State& first) : actions_(every_action(first)) { visit(first); }

    std::optional<Verdict> verdict() {
        constexpr std::size_t most_states = 1500;
        for (std::size_t at = 0; at < states_.size(); ++at) {
            if (states_.size() > most_states) {
                return std::nullopt;
            }
            expand(at);
        }
        std::set<std::size_t> winnable;
        while (!winning_.empty()) {
            const std::size_t at = winning_.extract(winning_.begin()).value();
            if (winnable.insert(at).second) {
                winning_.insert(sources_[at].begin(), sources_[at].end());
            }
        }
        if (winnable.empty()) {
            return Verdict::unwinnable;
        }
        return winnable.size() == states_.size() ? Verdict::sound : Verdict::dead_end;
    }

private:
    std::size_t visit(const State& state) {
        std::map<Cell, Value> key;
        for (const Cell& cell : state.changed_cells()) {
            if (cell.aspect != Aspect::seen && cell.aspect != Aspect::liking &&
                cell.aspect != Aspect::listed && !is_of_walking(cell.aspect)) {
                key[cell] = state.get(cell);
            }
        }
        const auto [known, is_new] = numbers_.try_emplace(key, states_.size());
        if (is_new) {
            states_.push_back(state);
        }
        return known->second;
    }

    void expand(std::size_t at) {
        State state = states_[at];
        for (const Ref player : state.present_players()) {
            for (const Action& action : actions_) {
                Turn turn(state, player);
                turn.contain([&] { std::ignore = carry_out(turn, action); });
                if (turn.ending == Turn::Ending::won) {
                    winning_.insert(at);
                } else if (!turn.changes().empty()) {
                    sources_[visit(state)].insert(at);
                }
                turn.take_back();
            }
        }
    }

    std::vector<Action> actions_;
    std::deque<State> states_;
    std::map<std::map<Cell, Value>, std::size_t> numbers_;
    std::map<std::size_t, std::set<std::size_t>> sources_;
    std::set<std::size_t> winning_;
};

TEST_CASE("the proof agrees with exhaustive search") {
    std::set<Verdict> verdicts;
    CHECK(rc::check([&] {
        const std::string source =
            RandomWorld(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())))
                .source();
        RC_LOG() << source;
        const World world = world_from(source);
        const auto start = proof::gather_players(world, world.players.value_or(PartySize{}).min);
        const auto expected = ExhaustiveSearch(start.state).verdict();
        RC_PRE(expected.has_value());
        const Proof proof = prove(world);
        RC_LOG() << proof.reason;
        RC_ASSERT(static_cast<int>(proof.verdict) ==
                  static_cast<int>(expected.value_or(Verdict::invalid)));
        verdicts.insert(proof.verdict);
    }));
    CHECK(verdicts == std::set{Verdict::sound, Verdict::unwinnable, Verdict::dead_end});
}

TEST_CASE("the proof says why it is undecided") {
    const auto [rule, why] = GENERATE(table<std::string, std::string>({
        {R"({"on": {"verb": "roll"}, "if": [{"chance": 50}], "do": [{"set": "f"}]})", "chance"},
        {R"({"on": {"every": 5}, "do": [{"clear": "f"}]}, {"on": {"verb": "hum"}, "do": [{"set": "f"}]})",
         "time"},
        {R"({"on": {"verb": "hum"}, "do": [{"reset": true}]})", "reset"},
    }));
    const Proof proof = prove(hall_with(
        R"("rules": [{"on": {"verb": "jump"}, "if": [{"flag": "f"}], "do": [{"win": "W"}]}, )" +
        rule + "]"));
    CHECK(proof.verdict == Verdict::undecided);
    CHECK_THAT(proof.reason, Catch::Contains(why));
}

TEST_CASE("a proof that is stopped is undecided") {
    const World demo = world_from(text_of_file("examples/late-moon/world.json"));
    CHECK(world::prove(demo, [](std::string_view /*stage*/) { return false; }).verdict ==
          Verdict::undecided);
}

TEST_CASE("the proof is for the least number of players") {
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
    const Proof alone = prove(hall_with(points));
    CHECK(alone.verdict == Verdict::sound);
    CHECK(alone.players == 1);
    CHECK_THAT(alone.reason, Catch::EndsWith("This holds for 1 player."));
    const Proof pair = prove(hall_with(R"("players": {"min": 2, "max": 2}, )" + points));
    CHECK(pair.verdict == Verdict::dead_end);
    CHECK_THAT(pair.reason, Catch::EndsWith("This holds for 2 players."));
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
