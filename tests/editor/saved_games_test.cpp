#include "frontends/editor/model/saved_games.hpp"

#include <random>
#include <set>

#include <fmt/format.h>

#include "tests/editor/support.hpp"
#include "tests/world/table.hpp"

namespace stanze::editor {
namespace {

using Lines = std::vector<std::string>;
using tests::Table;

world::World loaded(const Json& root) {
    return tests::world_from(written(root));
}

std::vector<Fact> carried_into(const Json& root, std::vector<Fact> facts) {
    const world::World world = loaded(root);
    const world::Carryover carried = world::NativeGame(world).carry_over(facts);
    for (const Fact& change : carried.changes) {
        std::erase_if(facts, [&](const Fact& fact) {
            return fact == Fact{change.aspect, change.subject, change.item, fact.value};
        });
        if (change.value) {
            facts.push_back(change);
        }
    }
    return facts;
}

// Without where people stand, which a stock scene takes from their ids.
std::set<std::string> progress_in(const std::vector<Fact>& facts) {
    const std::set<std::string> others{"renamed", "spot", "set out", "facing"};
    std::set<std::string> lines;
    for (const auto& [aspect, subject, item, value] : facts) {
        if (!others.contains(aspect)) {
            lines.insert(fmt::format("{}|{}|{}|{}", aspect, subject, item, value.value_or("")));
        }
    }
    return lines;
}

// All but those that have a meaning of their own, or that a player types.
Json with_every_id_renamed(Json root, const std::set<std::string>& kept) {
    int count = 0;
    for (const bool are_entities : {false, true}) {
        const NameIndex first(root);
        for (const auto& [name, mentions] : first.all()) {
            if ((name.kind == "entity") == are_entities && !kept.contains(name.kind) &&
                !kept.contains(name.id)) {
                root =
                    renamed(NameIndex(root), name, fmt::format("{}, (new)", 999 - ++count)).value();
            }
        }
    }
    return root;
}

std::set<std::string> built_in() {
    return {"verb", "image", "sound", "need", "quality", "animation", "chat", "stock text"};
}

constexpr const char* work_folder = R"({"format": 1, "title": "T", "start": "hall",
    "costumes": {"coat": {"image": "a.png", "portraits": {"glad": "a.png"}}},
    "rooms": {"hall": {"name": "Hall", "exits": {"hatch": "hall"},
                       "scene": {"floors": {"wet": [[0, 0], [900, 0], [900, 500]]}}},
              "yard": {"name": "Yard"}},
    "things": {"bell": {"name": "bell", "in": "hall"}, "cup": {"name": "cup", "in": "hall"}},
    "roles": {"cook": {"name": "Cook", "skills": ["frying"]}},
    "quests": {"feast": {"name": "Feast", "hints": ["Ring."], "reward": [{"wait": 50}]}},
    "characters": {"sam": {"name": "Sam", "in": "hall",
        "topics": {"tea": {"say": "Soon.", "do": [{"wait": 50}]}},
        "dialogue": {"hello": {"first": "Hello.", "do": [{"wait": 50}], "choices": [
            {"say": "Why?", "once": true, "do": [{"add": "cups"}, {"wait": 50}]},
            {"say": "Only {number cups}?", "once": true}, {"say": "Bye.", "goto": "end"}]}}}},
    "rules": [
        {"on": {"verb": ["ring", "strike"], "thing": "bell"}, "once": true,
         "if": [{"role": "cook"}, {"skill": "frying"}, {"not": {"text": "motto", "is": "a, b"}},
                {"any": [{"has": "cup"}, {"done": "feast"}, {"flag": "rung"}]}],
         "do": [{"tell": "Dong."}, {"set": "rung"}, {"set": "motto", "to": "{number cups} cups"},
                {"complete": "feast"}, {"disable": "hum"}, {"costume": "sam", "to": "coat"},
                {"expression": "sam", "to": "glad"}, {"floor": "wet", "of": "hall"},
                {"exit": "hatch", "of": "hall", "to": "yard"}, {"wait": 50}]},
        {"id": "hum", "on": {"verb": "hum"}, "do": [{"wait": 50}]},
        {"on": {"verb": "sing"}, "once": true, "do": [{"tell": "First."}]},
        {"on": {"verb": "sing"}, "once": true, "do": [{"tell": "Second."}]}]})";

std::vector<Fact> played(const Json& root) {
    Table table(loaded(root));
    table.play({"become cook", "hint", "take cup", "hum", "sing", "ring bell", "ask sam about tea",
                "talk to sam", "1", "1"});
    return table.facts();
}

TEST_CASE("with every id renamed, each kind of progress is as if the world had always been so") {
    const Json root = json_from(work_folder);
    const Json other = with_every_id_renamed(root, built_in());
    std::multiset<std::string> aspects;
    for (const Fact& fact : played(root)) {
        aspects.insert(fact.aspect);
    }
    for (const char* aspect :
         {"place", "flag", "number", "text", "spent", "switched", "goal", "hints", "route", "role",
          "conversation", "heard", "costume", "expression", "floor"}) {
        CAPTURE(aspect);
        CHECK(aspects.contains(aspect));
    }
    CHECK(aspects.count("waiting") == 6);
    const std::vector<Fact> carried = carried_into(other, played(root));
    CHECK(progress_in(carried) == progress_in(played(other)));
    CHECK(progress_in(carried_into(root, carried)) == progress_in(played(root)));
}

TEST_CASE("a random game is carried into a world with every id renamed, and back") {
    const std::string file = GENERATE("examples/late-moon/world.json",
                                      "tests/worlds/ferry-house.json", "tests/worlds/mill.json");
    const Json root = root_of(file);
    std::set<std::string> kept = built_in();
    kept.insert("exit");
    const Json other = with_every_id_renamed(root, kept);
    Table before(loaded(root));
    Table after(loaded(other));
    std::seed_seq seed(file.begin(), file.end());
    std::mt19937 chance(seed);
    for (int turn = 0; turn < 300; ++turn) {
        const Lines lines = before.game().actions(Table::id(turn % 2), in_english);
        const std::string& line = lines.at(chance() % lines.size());
        before.type(line, turn % 2);
        after.type(line, turn % 2);
    }
    CAPTURE(file);
    const std::vector<Fact> carried = carried_into(other, before.facts());
    CHECK(progress_in(carried) == progress_in(after.facts()));
    CHECK(progress_in(carried_into(root, carried)) == progress_in(before.facts()));
}

TEST_CASE("a rule or a choice keeps its progress when what it is known by is edited") {
    const Json root = json_from(work_folder);
    const JsonPath choice{"characters", "sam", "dialogue", "hello", "choices", "0", "say"};
    const auto [path, value] = GENERATE_COPY(table<JsonPath, std::string>({
        {{"rules", "0", "if", "2", "not", "is"}, "c"},
        {{"rules", "0", "on", "verb", "1"}, "hit"},
        {{"rules", "2", "id"}, "first song"},
        {choice, "How so?"},
    }));
    Json other = root;
    for (std::size_t typed = 1; typed <= value.size(); ++typed) {
        other = with_saves_kept(other, put(other, path, Json::of(value.substr(0, typed))));
    }
    CAPTURE(written(other["renamed"]));
    CHECK(other["renamed"].size() <= 3);
    CHECK(progress_in(carried_into(other, played(root))) == progress_in(played(other)));
}

TEST_CASE("rules with one trigger keep their own progress when one is moved or deleted") {
    const Json root = json_from(work_folder);
    const JsonPath spent{"rules", "2"};
    const Json other =
        with_saves_kept(root, GENERATE(true, false) ? moved(root, spent, 3) : erased(root, spent));
    Table table(loaded(other), carried_into(other, played(root)));
    CHECK(table.type("sing") == "Second.");
    CHECK(table.type("sing") != "First.");
}

TEST_CASE("a world that is known by its title keeps its identity when it is retitled") {
    Json root = json_from(work_folder);
    for (const char* title : {"", "N", "New"}) {
        root = with_saves_kept(root, put(root, {"title"}, Json::of(title)));
    }
    CHECK(loaded(root).title == "New");
    CHECK(loaded(root).identity == "T");
}

TEST_CASE("renaming an id and renaming it back leaves the file as it was") {
    const Json there = renamed(NameIndex(starter()), {"entity", "", "key"}, "spare").value();
    CHECK(written(there["renamed"][0]) == R"({"kind": "thing", "from": "key", "to": "spare"})");
    CHECK(written(renamed(NameIndex(there), {"entity", "", "spare"}, "key").value()) ==
          written(starter()));
}

}  // namespace
}  // namespace stanze::editor
