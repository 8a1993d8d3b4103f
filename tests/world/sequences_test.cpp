#include <algorithm>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

world::World lever_world(const std::string& effects, const std::string& keys = "") {
    return hall_with(R"("things": {"lever": {"name": "lever", "in": "hall", "fixed": true},
                                   "gem": {"name": "gem"}},
                        "characters": {"owl": {"name": "Owl", "in": "hall"}}, )" +
                     keys + R"("rules": [{"id": "pull", "on": {"verb": "pull", "thing": "lever"},
                                          "do": [)" +
                     effects + "]}]");
}

constexpr const char* own_decision = R"(
    {"decide": "Left or right?", "choices": [
        {"say": "Left", "do": [{"tell": "Leftwards."}]},
        {"say": "Up", "if": [{"has": "gem"}]},
        {"say": "Right", "do": [{"move": "gem", "to": "actor"}]}]},
    {"tell": "Done, {name}."})";

constexpr const char* short_scene = R"(
    {"cutscene": [{"say": "One.", "as": "owl", "seconds": 2},
                  {"say": "Two, says {name}.", "as": "actor", "seconds": 2},
                  {"move": "gem", "to": "yard"},
                  {"tell": "Three.", "seconds": 2}]},
    {"tell": "After."})";

bool is_held(Table& table, int player) {
    return overlay_seen_by(table, player).cutscene.has_value();
}

TEST_CASE("A player's own decision holds them until it is made") {
    Table table(lever_world(own_decision));
    CHECK(has_text(table.type("pull lever"), "Left or right?\n1. Left\n2. Right"));
    CHECK(!overlay_seen_by(table, 1).question);
    CHECK(has_text(table.type("east"), "decision"));
    CHECK(has_text(table.type("say hmm"), "hmm"));
    CHECK(has_text(table.type("look"), "Hall"));
    CHECK(has_text(table.type("3"), "not one of the choices"));
    CHECK(!has_text(table.type("1", 1), "Leftwards"));

    SECTION("by number") {
        CHECK(table.type("1") == "You choose: Left\nLeftwards.\nDone, p0.");
    }
    SECTION("by a click, which counts once") {
        const Command right = question_put_to(table).options.at(1).command;
        CHECK(has_text(table.act(right), "You now have the gem."));
        CHECK(!has_text(table.act(right), "Done"));
    }
    SECTION("after leaving") {
        table.leave(0);
        table.enter(0);
        CHECK(has_text(text_of(table.game().opening(Table::id(0), false, in_english)), "1. Left"));
        CHECK(has_text(table.type("1"), "Done, p0."));
    }
    CHECK(!overlay_seen_by(table).question);
    CHECK(has_text(table.type("east"), "Yard"));
}

TEST_CASE("A decision outlasts a restart, and passes on when its player is gone for good") {
    Table first(lever_world(own_decision));
    first.type("pull lever");
    Table table(lever_world(own_decision), first.facts());
    CHECK(question_put_to(table).text == "Left or right?");
    table.leave(0);
    CHECK(has_text(table.note(table.game().forget(Table::id(0)), 1), "1. Left"));
    CHECK(has_text(table.type("1", 1), "Done, p1."));
}

TEST_CASE("A decision for a room holds nobody, and the first answer counts") {
    Table table(lever_world(R"({"together": [
        [{"decide": "Tea?", "to": "room", "choices": [{"say": "Yes"}]}, {"tell": "Tea for {name}."}],
        [{"decide": "Cake?", "to": "room", "choices": [{"say": "No"}]}]]})"));
    table.type("east", 2);
    table.type("pull lever");
    CHECK(has_text(table.read_by(1), "Tea?"));
    CHECK(!has_text(table.read_by(1), "Cake?"));
    CHECK(!overlay_seen_by(table, 2).question);
    CHECK(has_text(table.type("west", 2), "Tea?"));
    CHECK(has_text(table.type("east"), "Yard"));
    CHECK(!overlay_seen_by(table).question);

    const Command yes = question_put_to(table, 2).options.at(0).command;
    CHECK(table.type("1", 1) == "You choose: Yes\nTea for p1.\nCake?\n1. No");
    CHECK(table.read_by(2) == "p1 chooses: Yes\nCake?\n1. No");
    CHECK(has_text(table.act(yes, 2), "not one of the choices"));
    CHECK(question_put_to(table, 2).text == "Cake?");
}

TEST_CASE("A decision with nothing to choose is passed over") {
    Table table(lever_world(
        R"({"decide": "?", "choices": [{"say": "A", "if": [{"has": "gem"}]}]}, {"tell": "On."})"));
    CHECK(table.type("pull lever") == "On.");
}

TEST_CASE("A dialogue goes on after a decision and a cut-scene in it") {
    Table table(hall_with(R"("characters": {"owl": {"name": "Owl", "in": "hall", "dialogue": {
        "start": {"say": "Hoo.", "choices": [{"say": "Show me", "do": [
            {"decide": "Sure?", "choices": [{"say": "Yes"}]},
            {"cutscene": [{"tell": "Feathers.", "seconds": 2}]}]}]}}}})"));
    table.type("talk to owl");
    CHECK(!has_text(table.type("1"), "1. Show me"));
    CHECK(!has_text(table.type("1"), "1. Show me"));
    CHECK(has_text(table.let_pass(2), "1. Show me"));
    CHECK(has_text(table.type("1"), "Sure?"));
}

TEST_CASE("A cut-scene holds the room, and waits for each line") {
    Table table(lever_world(short_scene));
    table.type("east", 2);
    CHECK(has_text(table.type("pull lever"), "One."));
    CHECK((is_held(table, 0) && is_held(table, 1) && !is_held(table, 2)));
    CHECK(has_text(table.type("east", 1), "skip"));
    table.act(Command{.verb = "go", .to = Point{300, 600}}, 1);
    CHECK(table.events(EventKind::walked).empty());
    CHECK(has_text(table.type("say wow", 1), "wow"));
    CHECK(has_text(wait_until_told(table, "Two"), "Two, says p0."));
    CHECK(table.let_pass(1).empty());
    CHECK(table.let_pass(1) == "Three.");
    table.type("west", 2);
    CHECK(is_held(table, 2));
    CHECK(table.let_pass(2) == "After.");
    CHECK((!is_held(table, 0) && !is_held(table, 1) && !is_held(table, 2)));
    CHECK(std::ranges::count(table.last().characters, Table::id(1)) > 0);
}

TEST_CASE("A cut-scene is skipped once all who are in it have asked") {
    Table table(lever_world(short_scene));
    CHECK(table.type("skip") == "There is nothing to skip.");
    table.type("pull lever");
    CHECK(has_text(table.type("skip"), "p1"));
    CHECK(overlay_seen_by(table).cutscene.value_or(CutsceneView{}).skipping);
    table.type("skip", 1);
    CHECK(is_held(table, 0));
    SECTION("by the last of them") {
        table.type("skip", 2);
        CHECK(has_text(table.read_by(0), "Three.\nAfter."));
    }
    SECTION("by the last one's leaving") {
        CHECK(has_text(table.note(table.game().leave(Table::id(2))), "Three.\nAfter."));
    }
    CHECK(table.let_pass(10).empty());
    CHECK(has_text(table.play({"east", "take gem"}), "You take the gem."));
}

TEST_CASE("A cut-scene that may not be skipped is not") {
    Table table(lever_world(R"({"cutscene": [{"wait": 3}], "to": "actor", "skippable": false})"));
    table.type("pull lever");
    CHECK(!is_held(table, 1));
    CHECK(has_text(table.type("skip"), "cannot"));
    table.let_pass(10);
    CHECK(!is_held(table, 0));
}

TEST_CASE("A cut-scene goes on for the room whatever becomes of its actor") {
    Table table(lever_world(short_scene));
    table.type("pull lever", 1);
    SECTION("leaving") {
        table.leave(1);
    }
    SECTION("being moved by a moderator") {
        table.note(*table.game().teleport(Table::id(1), "yard", in_english));
        CHECK(!is_held(table, 1));
    }
    CHECK(is_held(table, 0));
    CHECK(has_text(table.let_pass(12), "Three."));
    CHECK(!is_held(table, 0));
}

TEST_CASE("A cut-scene that moves its actor goes along") {
    Table table(
        lever_world(R"({"cutscene": [{"teleport": "yard"}, {"wait": 2}, {"tell": "Here."}]})"));
    table.type("pull lever");
    CHECK((is_held(table, 0) && !is_held(table, 1)));
    CHECK(has_text(table.let_pass(8), "Here."));
}

TEST_CASE("A cut-scene waits for walks to be drawn, and for lists that run together") {
    Table table(lever_world(R"({"cutscene": [
        {"speed": "owl", "to": 20}, {"walk": "owl", "to": [200, 600]}, {"tell": "Ready.", "seconds": 1},
        {"together": [[{"walk": "owl", "to": [400, 600]}], [{"wait": 1}, {"tell": "Short.", "seconds": 1}]]},
        {"tell": "Both."}]})"));
    table.type("pull lever");
    wait_until_told(table, "Ready.");
    CHECK(table.let_pass(7) == "Short.");
    CHECK(is_held(table, 0));
    CHECK(table.let_pass(12) == "Both.");
}

TEST_CASE("A cut-scene that is playing makes the next showing wait") {
    Table table(hall_with(R"("rules": [{"on": {"enter": "yard"}, "do": [
        {"cutscene": [{"tell": "Hello {name}.", "seconds": 3}]}]}])"));
    table.type("east");
    CHECK(!has_text(table.type("east", 1), "Hello"));
    CHECK(wait_until_told(table, "Hello").starts_with("Hello p1."));
    table.let_pass(5);
    CHECK(!is_held(table, 1));
}

TEST_CASE("A cut-scene does not hold the others for an absent player's decision") {
    Table table(lever_world(R"({"cutscene": [)" + std::string(own_decision) + "]}"));
    table.type("pull lever");
    CHECK(is_held(table, 1));
    table.leave(0);
    CHECK(!is_held(table, 1));
    table.enter(0);
    CHECK(has_text(table.type("1"), "Leftwards."));
    CHECK(has_text(table.let_pass(10), "Done, p0."));
    CHECK(!is_held(table, 1));
}

TEST_CASE("A cut-scene plays through where only waiting moves the clock") {
    Table table(lever_world(short_scene), {}, {.waits_move_clock = true});
    const std::string read = table.type("pull lever");
    CHECK((has_text(read, "One.") && read.ends_with("Three.\nAfter.")));
    CHECK(!is_held(table, 0));
    CHECK(table.game().state().peek({world::Aspect::now}) == 0);
}

TEST_CASE("A cut-scene outlasts a restart, and no edit leaves anybody held") {
    Table first(lever_world(short_scene));
    first.type("pull lever");
    wait_until_told(first, "Two");
    SECTION("unchanged") {
        Table table = reopened_in(first, lever_world(short_scene));
        CHECK(is_held(table, 1));
        CHECK(table.let_pass(4) == "Three.\nAfter.");
    }
    SECTION("cut short") {
        Table table = reopened_in(
            first,
            lever_world(R"({"cutscene": [{"tell": "One."}]}, {"move": "gem", "to": "hall"})"));
        CHECK(has_text(table.type("take gem"), "You take the gem."));
    }
    SECTION("removed") {
        Table table = reopened_in(first, lever_world(R"({"tell": "No more."})"));
        CHECK(has_text(table.type("east"), "Yard"));
    }
    SECTION("reset") {
        first.note(first.game().reset());
        CHECK(!is_held(first, 0));
        CHECK(first.let_pass(10).empty());
    }
}

TEST_CASE("Whatever players do, a cut-scene ends and its effects happen once") {
    const auto world = [] {
        return lever_world(R"({"add": "begun"}, {"cutscene": [
            {"say": "One.", "as": "owl", "seconds": 2},
            {"together": [[{"walk": "owl", "to": [300, 600]}, {"wait": 2}],
                          [{"decide": "Now?", "choices": [{"say": "Yes"}]}, {"wait": 1}]]},
            {"teleport": "yard"}, {"wait": 1}]}, {"add": "ended"}, {"tell": "After."})");
    };
    const std::vector<std::string> lines{"pull lever", "skip", "1", "east", "west"};
    std::minstd_rand dice(GENERATE(range(1U, 21U)));
    Table first(world());
    std::set<int> pullers;
    for (int step = 0; step < 60; ++step) {
        const int player = static_cast<int>(dice() % 3);
        const std::size_t deed = dice() % (lines.size() + 3);
        if (deed < lines.size() && (deed > 0 || pullers.insert(player).second)) {
            first.type(lines[deed], player);
        } else if (deed == lines.size()) {
            first.leave(player);
            first.let_pass(1);
            first.enter(player);
        } else if (deed == lines.size() + 1) {
            first.note(*first.game().teleport(Table::id(player), "hall", in_english));
        } else {
            first.let_pass(1);
        }
    }
    Table table = reopened_in(first, world());
    for (int second = 0; second < 60; ++second) {
        table.type("1", second % 3);
        table.let_pass(1);
    }
    const world::State& state = table.game().state();
    const auto count = [&](const std::string& name) {
        const auto variable = state.world().symbols.find(name).value_or(world::Symbol::empty);
        return state.peek({world::Aspect::number, world::none, world::index_of(variable)});
    };
    CHECK(count("ended") == count("begun"));
    CHECK((!is_held(table, 0) && !is_held(table, 1) && !is_held(table, 2)));
}

TEST_CASE("Lines have their voices and their stage, and a silence reaches everybody") {
    Table table(hall_with(R"("characters": {
        "cat": {"name": "Cat", "in": "hall"},
        "owl": {"name": "Owl", "in": "hall", "dialogue": {"start": {
            "say": "Miaow.", "as": "cat", "voice": "miaow.ogg",
            "stage": [{"who": "actor", "side": "left"}, {"who": "cat"}]}}}},
        "rules": [{"on": {"verb": "hush"}, "do": [
            {"silence": "miaow.ogg"}, {"say": "Hush.", "as": "actor", "voice": "hush.ogg"}]}])"));
    table.type("talk to owl");
    const Event line = table.events(EventKind::said).at(0);
    CHECK((line.actor == EntityId{"cat"} && line.voice == "miaow.ogg"));
    CHECK(line.stage.at(0).id == Table::id(0));
    table.type("hush");
    CHECK(table.events(EventKind::silence).at(0).cue == "miaow.ogg");
    CHECK(table.events(EventKind::said).at(0).voice == "hush.ogg");
}

TEST_CASE("The worlds in the manual's page on timing load") {
    const std::string page = text_of_file("docs/timing.md");
    const std::string fence = "```json";
    int worlds = 0;
    for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at), ++worlds) {
        at += fence.size();
        CHECK_NOTHROW(world_from(page.substr(at, page.find("```", at) - at)));
    }
    CHECK(worlds > 0);
}

TEST_CASE("A mind stays out of a cut-scene that uses its body") {
    Table table(hall_with(R"("characters": {"owl": {"name": "Owl", "in": "hall", "mind": {}}},
        "rules": [{"on": {"verb": "hoot"},
                   "do": [{"cutscene": [{"say": "Hoo.", "as": "owl", "seconds": 2}]}]}])"));
    const EntityId owl{"owl"};
    const auto is_running = [&] {
        return table.game().private_view(owl, in_english).situation.value_or(Situation{}).running;
    };
    table.game().enter(owl, "Owl");
    CHECK(is_running());
    table.type("hoot");
    CHECK(std::ranges::count(table.last().characters, owl) > 0);
    CHECK(!is_running());
    table.game().play(owl, Command{.verb = "go", .direction = "east"});
    CHECK(table.game().room_of(owl) == EntityId{"hall"});
    table.let_pass(2);
    CHECK(is_running());
}

TEST_CASE("A decision that is set off again while it waits is asked again") {
    Table table(lever_world(R"({"decide": "Tea?", "to": "room", "choices": [{"say": "Yes"}]},
                               {"add": "cups"}, {"tell": "Cup {number cups}."})"));
    table.type("pull lever");
    table.type("pull lever", 1);
    CHECK(table.let_pass(15).empty());
    CHECK(table.type("1") == "You choose: Yes\nCup 1.\nTea?\n1. Yes");
    CHECK(table.type("1") == "You choose: Yes\nCup 2.");
    CHECK(table.let_pass(15).empty());
}

TEST_CASE("The decisions of two players who are gone for good are both asked") {
    Table table(lever_world(own_decision));
    for (const int player : {0, 1}) {
        table.type("pull lever", player);
        table.leave(player);
        table.note(table.game().forget(Table::id(player)), 2);
    }
    CHECK(has_text(table.type("1", 2), "Done, p2."));
    CHECK(has_text(table.type("1", 2), "Done, p2."));
    CHECK(!overlay_seen_by(table, 2).question);
}

TEST_CASE("Two players' own cut-scenes each get their answer from the room") {
    Table table(lever_world(R"({"to": "actor", "cutscene": [
        {"decide": "Tea?", "to": "room", "choices": [{"say": "Yes", "do": [
            {"tell": "Tea for {name}.", "to": "room", "seconds": 0}]}]}]})"));
    table.type("pull lever");
    table.type("pull lever", 1);
    CHECK(has_text(table.type("1", 2), "Tea for p0."));
    CHECK(has_text(table.type("1", 2), "Tea for p1."));
    CHECK((!is_held(table, 0) && !is_held(table, 1)));
}

TEST_CASE("A cut-scene that waits for an absent player can be shown to another") {
    Table table(
        lever_world(R"({"cutscene": [)" + std::string(own_decision) + R"(]}, {"tell": "After."})"));
    table.type("pull lever");
    table.leave(0);
    CHECK(has_text(table.type("pull lever", 1), "Left or right?"));
    table.type("1", 1);
    table.let_pass(10);
    CHECK(!is_held(table, 1));
    table.enter(0);
    table.type("1");
    CHECK(has_text(wait_until_told(table, "Done"), "Done, p0."));
    wait_until_told(table, "After.");
    CHECK(!is_held(table, 0));
}

TEST_CASE("Whoever answers in a cut-scene that has no actor becomes its actor") {
    Table table(hall_with(R"("things": {"gem": {"name": "gem"}},
        "rules": [{"on": {"after": 2}, "do": [
            {"cutscene": [{"together": [
                [{"decide": "Yours?", "choices": [{"say": "Mine", "do": [{"move": "gem", "to": "actor"}]}]}],
                [{"wait": 20}, {"tell": "Late.", "seconds": 0}]]}]},
            {"tell": "After, {name}.", "to": "everyone"}]}])"));
    wait_until_told(table, "Yours?");
    CHECK(has_text(table.type("1", 1), "You now have the gem."));
    CHECK(is_held(table, 0));
    CHECK(has_text(wait_until_told(table, "After"), "After, p1."));
    CHECK(!is_held(table, 0));
}

}  // namespace
}  // namespace stanze::tests
