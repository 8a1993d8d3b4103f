#include <random>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/proof/proof.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

// What the agent in an NPC's body is told.
std::string as_npc(Table& table, const Input& input, const std::string& npc = "tom") {
    table.game().enter({npc}, "");
    std::string told;
    for (const world::Notification& notification :
         table.game().play({npc}, input).value_or(world::Outcome{}).notifications) {
        for (const auto& wording : notification.personal) {
            told += wording.listener.value == npc ? wording.text : "";
        }
    }
    return told;
}

// hall -- yard -- cellar, which is dark
world::World with_tom(const std::string& body, const std::string& rules) {
    return world_from(
        R"({"format": 1, "title": "T", "start": "hall", "rooms": {
        "hall": {"name": "Hall", "exits": {"east": "yard"}}, "yard": {"name": "Yard", "exits": {"west": "hall", "east": "cellar"}},
        "cellar": {"name": "Cellar", "dark": true, "exits": {"west": "yard"}}},
      "things": {"pie": {"name": "pie", "in": "hall", "food": {}}, "well": {"name": "well", "in": "yard", "fixed": true}},
      "characters": {"tom": {"name": "Tom", "in": "hall", )" +
        body + R"("mind": {"territory": ["hall", "yard", "cellar"]}}},
      "rules": [)" +
        rules +
        R"({"on": {"verb": "eat", "thing": "pie"}, "if": [{"flag": "told"}], "do": [{"win": "Yum."}]}]})");
}

TEST_CASE("an NPC can take nothing from the puzzles") {
    Table table(with_tom("", ""));
    for (const char* line : {"take pie", "eat pie", "use pie", "search", "attack p0"}) {
        CHECK_THAT(as_npc(table, Line{line}), Contains("that is for players"));
    }
    table.play({"take pie", "give pie to tom"});
    CHECK_THAT(as_npc(table, Line{"eat pie"}), Contains("that is for players"));
    as_npc(table, Line{"east"});
    CHECK(table.game().room_of({"tom"}).value == "yard");
    CHECK_THAT(table.type("look"), Contains("Things: pie."));
}

TEST_CASE("an NPC goes only as far as the puzzles can spare it") {
    const auto [body, rules, gets_to] = GENERATE(table<std::string, std::string, std::string>({
        {R"("topics": {"pie": "Nice."}, )", "", "cellar"},
        {R"("topics": {"pie": {"say": "Eat it.", "do": [{"set": "told"}]}}, )", "", "yard"},
        {R"("topics": {"pie": {"say": "Eat it.", "do": [{"run": "r"}]}}, )",
         R"({"id": "r", "if": [{"in": "hall"}], "do": [{"set": "told"}]},)", "hall"},
        {R"("likes": ["pie"], )", "", "yard"},
        {R"("likes": ["pie"], )", R"({"on": {"enter": "yard"}, "do": [{"set": "told"}]},)", "hall"},
        {R"("guards": ["east"], )", "", "hall"},
        {"",
         R"({"on": {"verb": "hum"}, "if": [{"in": "hall", "who": "tom"}], "do": [{"set": "told"}]},)",
         "hall"},
        {"",
         R"({"on": {"verb": "use", "thing": "well", "target": "tom"}, "do": [{"set": "told"}]},)",
         "hall"},
        {R"("dialogue": {"a": {"say": "Hi."}}, )",
         R"({"on": {"verb": "hum"}, "do": [{"talk": "tom"}]},)", "hall"},
    }));
    INFO(body << rules);
    Table table(with_tom(body, rules));
    as_npc(table, Line{"east"});
    as_npc(table, Line{"east"});
    CHECK(table.game().room_of({"tom"}).value == gets_to);
    const auto warnings = world::warnings_about(table.game().state().world());
    CHECK(std::ranges::any_of(warnings, [](const auto& any) {
              return any.message.starts_with("The puzzles need");
          }) == (gets_to != "cellar"));
}

world::World with_a_pump(const std::string& effects, const std::string& condition) {
    return hall_with(
        R"("activities": {"pump": {"name": "pump", "doing": "pumping", "hours": 0.05, "do": [)" +
        effects + R"(]}},
      "things": {"pump": {"name": "pump", "in": "hall", "fixed": true, "offers": ["pump"]}},
      "characters": {"tom": {"name": "Tom", "in": "hall", "mind": {}}, "una": {"name": "Una", "in": "hall", "mind": {}}},
      "rules": [{"on": {"verb": "hum"}, "if": [)" +
        condition + R"(], "do": [{"win": "Yes."}]}])");
}

TEST_CASE("a seat holds one, and work stops when its worker has gone") {
    Table table(with_a_pump(R"({"add": "water"}, {"tell": "{name}: {number water}"})", ""));
    const Command begin{.verb = "begin", .thing = {"pump"}, .cue = "pump"};
    CHECK(as_npc(table, begin).empty());
    CHECK(as_npc(table, begin, "una") == "There is no room at the pump.");
    CHECK(table.let_pass(6) == "Tom: 1\nTom: 2");
    table.game().leave({"tom"});
    CHECK(table.let_pass(6).empty());
    CHECK(as_npc(table, begin, "una").empty());
    CHECK_THAT(table.act(begin), Contains("don't know the command"));
}

TEST_CASE("the proof is undecided only if winning depends on what minds do") {
    const auto verdict = [](const std::string& effects, const std::string& condition) {
        return world::prove(with_a_pump(effects, condition),
                            [](std::string_view /*stage*/) { return true; })
            .verdict;
    };
    CHECK(verdict(R"({"add": "water"})", "") == world::Verdict::sound);
    CHECK(verdict(R"({"set": "wet"})", R"({"not": {"flag": "wet"}})") == world::Verdict::undecided);
    CHECK(verdict("", R"({"doing": "pump"})") == world::Verdict::undecided);
}

TEST_CASE("rules reckon with variables, and texts show them") {
    Table table(hall_with(
        R"("rules": [{"on": {"verb": "hum"}, "do": [{"add": "a", "amount": 3}, {"set": "b", "to": {"number": "a", "times": -2}},
        {"add": "c", "amount": {"number": "a"}, "at_most": 7}, {"set": "t", "to": "x"},
        {"if": [{"chance": {"number": "a", "times": 34}}], "then": [{"tell": "{number a} {number b} {number c} {text t} {number z} {{a}"}]}]}])"));
    CHECK_THAT(table.type("hum"), Catch::EndsWith("3 -6 3 x {number z} {{a}"));
    CHECK_THAT(table.type("hum"), Catch::EndsWith("6 -12 7 x {number z} {{a}"));
}

TEST_CASE("the proof follows a count in full once a rule reckons with it") {
    const world::World world = hall_with(R"("rules": [
        {"on": {"verb": "hum"}, "if": [{"not": {"flag": "hummed"}}], "do": [{"set": "hummed"}, {"add": "a", "amount": 9}]},
        {"on": {"verb": "copy"}, "do": [{"set": "b", "to": {"number": "a"}}]},
        {"on": {"verb": "end"}, "if": [{"number": "b", "is": 9}], "do": [{"win": "Yes."}]}])");
    CHECK(world::prove(world, [](std::string_view /*stage*/) { return true; }).verdict ==
          world::Verdict::sound);
}

TEST_CASE("in a world with no crew, order is the author's word") {
    Table table(hall_with(
        R"("things": {"ale": {"name": "ale", "in": "hall"}}, "rules": [{"on": {"verb": "order", "thing": "ale"}, "do": [{"tell": "Coming up."}]}])"));
    CHECK(table.type("order ale") == "Coming up.");
    CHECK_THAT(table.type("crew"), Contains("don't know the command"));
}

TEST_CASE("check warns of what would keep a mind from its work") {
    const auto [mind, warning] = GENERATE(table<std::string, std::string>(
        {{R"("territory": ["a", "c"])", R"(leads to "c")"},
         {R"("jobs": {"art": 1})", R"(an activity of its job "art")"},
         {R"("routine": [{"hours": [1, 2], "do": "paint", "in": "b"}])",
          R"(Nothing in "b" offers "paint")"},
         {R"("fears": ["tim"])", "fears itself"},
         {R"("if": [{"has": "easel"}])", "asks about a player"}}));
    const auto warnings = world::warnings_about(world_from(
        R"({"format": 1, "title": "T", "start": "a", "jobs": {"art": {"name": "art"}},
            "rooms": {"a": {"name": "A", "exits": {"east": "b"}}, "b": {"name": "B", "exits": {"west": "a", "east": "c"}}, "c": {"name": "C"}},
            "activities": {"paint": {"name": "paint", "doing": "painting", "job": "art"}},
            "things": {"easel": {"name": "easel", "in": "c", "offers": ["paint"]}},
            "characters": {"tim": {"name": "Tim", "in": "a", "mind": {)" +
        mind + "}}}}"));
    REQUIRE(warnings.size() == 1);
    CHECK_THAT(warnings[0].message, Contains(warning));
}

TEST_CASE("a wait is as long as it says") {
    const auto [line, seconds] =
        GENERATE(table<std::string, world::Value>({{"wait", 0},
                                                   {"wait 5", 5},
                                                   {"wait 2 minutes", 120},
                                                   {"wait 1h", 60},
                                                   {"wait for 3 hours", 180},

                                                   {"wait half an hour", 30},
                                                   {"wait an hour", 60},
                                                   {"wait 2 days", 2880},
                                                   {"wait for the bus", 0}}));
    const world::World world = mill();
    world::Value wished = -1;
    world::NativeGame game(world, {.on_wait = [&](world::Value wish) { wished = wish; }});
    game.enter({"@1"}, "Ada");
    game.play({"@1"}, Line{line});
    CHECK(wished == seconds);
}

TEST_CASE("remembered actions are those that a fresh look would find") {
    const world::World world =
        tests::world_from(tests::text_of_file("examples/late-moon/world.json"));
    world::NativeGame game(world);
    const EntityId ada{"@1"};
    game.enter(ada, "Ada");
    std::minstd_rand random(GENERATE(1U, 2U));
    for (int step = 0; step < 400; ++step) {
        const std::vector<std::string> lines = game.actions(ada, in_english);
        world::State state = game.state();
        REQUIRE(lines == world::ActionLister().lines_for(state, state.find(ada)));
        game.play(ada, Line{lines[random() % lines.size()]});
        game.tick({});
    }
}

}  // namespace
}  // namespace stanze::tests
