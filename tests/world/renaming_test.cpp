#include "world/edits/renaming.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "schema/protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/edits/carry_over.hpp"

namespace stanze::tests {
namespace {

using Places = std::map<std::string, std::string>;

std::string entry(const char* from, const char* to, const char* kind = "thing") {
    return fmt::format(R"({{"kind": "{}", "from": "{}", "to": "{}"}})", kind, from, to);
}

world::World world_with(const std::vector<std::string>& ids,
                        const std::vector<std::string>& renamed = {}) {
    std::vector<std::string> things;
    things.reserve(ids.size());
    for (const std::string& id : ids) {
        things.push_back(fmt::format(R"("{}": {{"name": "thing", "in": "hall"}})", id));
    }
    return world_from(fmt::format(
        R"({{"format": 1, "title": "T", "start": "hall", "things": {{{}}}, "renamed": [{}],
             "rooms": {{"hall": {{"name": "H"}}, "yard": {{"name": "Y"}}, "pit": {{"name": "P"}}}}}})",
        fmt::join(things, ","), fmt::join(renamed, ",")));
}

// A game in which "a" has been taken to the yard and "b" to the pit.
struct SavedGame {
    // Where each thing that has been moved is, once the game is opened in this world.
    Places open_in(const world::World& world) {
        for (const Fact& change : world::carry_over(world, facts, false).changes) {
            std::erase_if(facts, [&](const Fact& fact) {
                return fact == Fact{change.aspect, change.subject, change.item, fact.value};
            });
            if (change.value) {
                facts.push_back(change);
            }
        }
        CHECK(world::carry_over(world, facts, false).changes.empty());
        Places places;
        for (const Fact& fact : facts) {
            if (fact.aspect == "place") {
                places[fact.subject] = fact.value.value_or("");
            }
        }
        return places;
    }

    std::vector<Fact> facts{{"place", "a", "", "yard"}, {"place", "b", "", "pit"}};
    const Places first{{"a", "yard"}, {"b", "pit"}};
};

TEST_CASE_METHOD(SavedGame, "a chain of renamings is followed, at once or a step at a time") {
    if (GENERATE(false, true)) {
        open_in(world_with({"c", "b"}, {entry("a", "c")}));
    }
    CHECK(open_in(world_with({"d", "b"}, {entry("a", "c"), entry("c", "d")})) ==
          Places{{"d", "yard"}, {"b", "pit"}});
    CHECK(open_in(world_with({"a", "b"}, {entry("a", "c"), entry("c", "d"), entry("d", "a")})) ==
          first);
}

TEST_CASE_METHOD(SavedGame, "two ids are swapped once, and swapped back by an undo") {
    CHECK(open_in(world_with({"a", "b"}, {entry("a", "x"), entry("b", "a"), entry("x", "b")})) ==
          Places{{"b", "yard"}, {"a", "pit"}});
    CHECK(open_in(world_with({"a", "b"})) == first);
}

TEST_CASE_METHOD(SavedGame, "something new that takes an old id has progress of its own") {
    const world::World reused = world_with({"a", "b", "c"}, {entry("a", "c")});
    CHECK(open_in(reused) == Places{{"c", "yard"}, {"b", "pit"}});
    facts.push_back({"place", "a", "", "pit"});
    CHECK(open_in(world_with({"a", "b"})) == first);
    CHECK(open_in(reused) == Places{{"c", "yard"}, {"b", "pit"}, {"a", "pit"}});
}

TEST_CASE_METHOD(SavedGame, "what takes the id of something deleted does not take its progress") {
    if (GENERATE(false, true)) {
        open_in(world_with({"a", "c"}));
    }
    CHECK(open_in(world_with({"a", "b"}, {entry("c", "b")})) == Places{{"a", "yard"}});
    CHECK(open_in(world_with({"a", "b", "c"})) == first);
}

TEST_CASE_METHOD(SavedGame, "a game that began after a renaming does not follow it") {
    const world::World world = world_with({"a", "b"}, {entry("a", "b")});
    const std::vector<Fact> moves = std::exchange(facts, {});
    open_in(world);
    facts.insert(facts.end(), moves.begin(), moves.end());
    CHECK(open_in(world) == first);
}

TEST_CASE_METHOD(SavedGame, "an undone renaming can give way to another") {
    open_in(world_with({"c", "b"}, {entry("a", "c")}));
    CHECK(open_in(world_with({"d", "b"}, {entry("a", "d")})) ==
          Places{{"d", "yard"}, {"b", "pit"}});
}

TEST_CASE_METHOD(SavedGame, "an entry that a game has followed can be deleted") {
    open_in(world_with({"c", "d"}, {entry("a", "c"), entry("b", "d")}));
    CHECK(open_in(world_with({"c", "e"}, {entry("b", "d"), entry("d", "e")})) ==
          Places{{"c", "yard"}, {"e", "pit"}});
    CHECK(open_in(world_with({"c", "e"})) == Places{{"c", "yard"}, {"e", "pit"}});
}

TEST_CASE_METHOD(SavedGame, "a mind's memo follows its body, and knows others by their new ids") {
    const auto memo = [](const char* friend_id, const char* activity) {
        return protocol::encode(MindState{
            .feelings = {.boredom = {{activity, 3}}},
            .relationships = {{{{friend_id}, "Bo", 40}}, {{{friend_id}, "Bo helped {me}.", 1}}},
            .beliefs = {.doubts = {{{"hall"}, std::string("seat ") + activity, 1}},
                        .sightings = {{{friend_id}, {"hall"}}}}});
    };
    facts = {{"memo", "a", "", memo("b", "nap")}, {"memo", "b", "", "b, in my own words"}};
    open_in(world_with({}, {entry("a", "c", "character"), entry("b", "d", "character"),
                            entry("nap", "doze", "activity")}));
    CHECK_THAT(facts, Catch::VectorContains(Fact{"memo", "c", "", memo("d", "doze")}));
    CHECK_THAT(facts, Catch::VectorContains(Fact{"memo", "d", "", "b, in my own words"}));
}

TEST_CASE("an id that was kept outside the game is looked up") {
    const world::World world = world_with({"c", "b"}, {entry("a", "x"), entry("x", "c")});
    CHECK(world::present_id(world, {"a"}) == EntityId{"c"});
    CHECK(world::present_id(world, {"b"}) == EntityId{"b"});
}

TEST_CASE("a faulty renaming is refused with its cause") {
    const auto [written, cause] = GENERATE(table<std::string, std::string>({
        {entry("a", "b", "things"), R"(Expected "room" or "thing")"},
        {entry("a", "b", "node"), R"("of")"},
        {entry("@1", "b"), "cannot begin with @"},
        {R"({"kind": "goal", "of": "x", "from": "a", "to": "b"})", "Only a node"},
    }));
    CHECK_THROWS_WITH(world_with({}, {written}), Catch::Contains(cause));
}

}  // namespace
}  // namespace stanze::tests
