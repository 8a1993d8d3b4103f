#include "frontends/editor/model/following_ids.hpp"
#include "frontends/editor/model/placeholders.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

using Catch::Contains;

Json vault() {
    return json_from(R"({"format": 1, "title": "T", "start": "hall",
        "timers": {"fuse": {"seconds": 90}},
        "gauges": {"clock": {"timer": "fuse"}},
        "rooms": {"hall": {"name": "Hall", "exits": {"north": "vault"}}, "vault": {"name": "Vault"}},
        "things": {
          "coin": {"name": "coin", "in": "hall", "count": 3},
          "note": {"name": "note", "in": "hall", "text": ["{timer fuse} left", "{count coin} coins"]},
          "pit": {"name": "pit", "in": "hall", "fixed": true, "crossing": {"exits": ["north"]}},
          "pump": {"name": "pump", "in": "hall", "open": false, "state": "on",
                   "states": {"open": {}, "on": {}, "hot": {"if": [{"running": "fuse"}]}}},
          "lamp": {"name": "lamp", "in": "hall", "states": {"on": {}}}},
        "rules": [{"on": {"verb": "kick"}, "if": [{"state": "pump", "is": "on"}],
                   "do": [{"add": "kicks", "of": "player"}, {"state": "lamp", "to": "on"},
                          {"tell": "{number kicks of player}, {number kicks-in-all}"}]}]})");
}

std::vector<std::string> choices_at(const Json& root, const JsonPath& path) {
    std::vector<std::string> ids;
    const Shape& shape = *fitting(*shape_at(root, path), Json::of(""));
    for (const LabelledId& choice : NameIndex(root).candidates(shape, path)) {
        ids.push_back(choice.id);
    }
    return ids;
}

TEST_CASE("renaming a timer, a counted thing or a player's number reaches into placeholders") {
    Json root = renamed(NameIndex(vault()), {"timer", "", "fuse"}, "bomb").value();
    root = renamed(NameIndex(root), {"entity", "", "coin"}, "penny").value();
    root = renamed(NameIndex(root), {"variable", "", "kicks"}, "blows").value();
    CHECK(written(root["things"]["note"]["text"]) ==
          R"(["{timer bomb} left", "{count penny} coins"])");
    CHECK_THAT(written(root), Contains("{number blows of player}, {number kicks-in-all}"));
    CHECK(root["gauges"]["clock"]["timer"].text() == "bomb");
    CHECK(written(root["renamed"]["0"]) == R"({"kind": "timer", "from": "fuse", "to": "bomb"})");
    CHECK(faults_of(root).empty());
    CHECK_FALSE(renamed(NameIndex(root), {"timer", "", "bomb"}, "a}b"));
}

TEST_CASE("a state is renamed only for its owner, and a built-in one keeps its name") {
    const NameIndex names(vault());
    const Json root = renamed(names, {"state", "pump", "on"}, "going").value();
    CHECK(root["things"]["pump"]["state"].text() == "going");
    CHECK(root.at({"rules", "0", "if", "0", "is"}).text() == "going");
    CHECK(root.at({"rules", "0", "do", "1", "to"}).text() == "on");
    CHECK(root["renamed"]["0"]["of"].text() == "pump");
    CHECK(faults_of(root).empty());
    CHECK_FALSE(renamed(names, {"state", "pump", "open"}, "ajar"));
    CHECK_FALSE(renamed(names, {"state", "pump", "on"}, "lit"));
}

TEST_CASE("a list offers only what the loader takes there") {
    using Ids = std::vector<std::string>;
    CHECK(choices_at(vault(), {"things", "pump", "state"}) == Ids{"on"});
    CHECK(choices_at(vault(), {"rules", "0", "if", "0", "is"}) == Ids{"on", "open", "closed"});
    CHECK(choices_at(vault(), {"things", "lamp", "shop", "money"}) == Ids{"coin"});
    CHECK(choices_at(vault(), {"things", "pit", "crossing", "exits", "0"}) == Ids{"north"});
    Ids placeholders;
    for (const LabelledId& placeholder : placeholders_of(NameIndex(vault()), {"intro"})) {
        placeholders.push_back(placeholder.id);
    }
    CHECK(placeholders == Ids{"{name}", "{count coin}", "{plural count coin|one|several}",
                              "{timer fuse}", "{number kicks of player}",
                              "{plural kicks of player|one|several}"});
}

TEST_CASE("a timer takes its gauge along, and leaves the page that mentions it") {
    const Json root = without_entry(NameIndex(vault()), {"timers", "fuse"});
    CHECK_FALSE(root["gauges"]);
    CHECK(root["things"]["note"]["text"].size() == 2);
    CHECK_FALSE(without_entry(NameIndex(vault()),
                              {"things", "pump", "states", "on"})["things"]["pump"]["state"]);
}

TEST_CASE("a new name in a field makes the timer, the state or the counted thing") {
    const auto [path, typed, made] = GENERATE(table<JsonPath, std::string, JsonPath>(
        {{{"gauges", "clock", "timer"}, "tide", {"timers", "tide"}},
         {{"things", "lamp", "state"}, "dim", {"things", "lamp", "states", "dim"}},
         {{"things", "lamp", "shop", "money"}, "Sea Shell", {"things", "sea-shell", "count"}}}));
    const Json root = with_reference(NameIndex(vault()), *shape_at(vault(), path), path, typed);
    CHECK(root.at(made));
    CHECK(faults_of(root).empty());
}

TEST_CASE("an own wording starts as the stock text, whichever of those on offer it is") {
    const JsonPath map = GENERATE(JsonPath{"wording"}, JsonPath{"things", "lamp", "wording"});
    Json root = vault();
    const auto offered = NameIndex(root).candidates(*shape_at(root, map)->key, map / "");
    for (const LabelledId& stock : offered) {
        root = with_new_entry(NameIndex(root), map, stock.id).root;
        CHECK_THAT(stock.label, Contains(root.at(map / stock.id).text()));
    }
    CHECK(offered.size() > 20);
    CHECK(faults_of(root).empty());
}

TEST_CASE("pages and counts change their form, and lose nothing") {
    const auto in_form = [](const Json& root, const JsonPath& path, std::size_t form) {
        return in_another_form(NameIndex(root), path, *shape_at(root, path)->parts[form]);
    };
    const JsonPath text{"things", "note", "text"};
    CHECK(in_form(vault(), text, 0).at(text).text() == "{timer fuse} left\n\n{count coin} coins");
    const JsonPath count{"things", "coin", "count"};
    const Json spread = in_form(vault(), count, 1);
    CHECK(written(spread["things"]["coin"]) == R"({"name": "coin", "count": {"hall": 3}})");
    CHECK(in_form(spread, count, 0) == vault());
}

TEST_CASE("an id follows its name until it is used") {
    const auto named = [](const Json& root, const JsonPath& entry, const EarlierVersions& earlier) {
        return with_name(NameIndex(root), entry, "Deep Cellar", earlier);
    };
    const Added fresh = named(vault(), {"rooms", "hall"}, {});
    CHECK(fresh.path == JsonPath{"rooms", "deep-cellar"});
    CHECK((faults_of(fresh.root).empty() && !fresh.root["renamed"]));
    CHECK(named(fresh.root, {"rooms", "vault"}, {}).path.back() == "deep-cellar-2");

    // Once it has been saved, somebody may have played with it.
    const Added saved = named(vault(), {"rooms", "hall"}, {.saved = vault()});
    const Json again =
        with_name(NameIndex(saved.root), saved.path, "Pit Head", {.saved = vault()}).root;
    CHECK(written(again["renamed"]) == R"([{"kind": "room", "from": "hall", "to": "pit-head"}])");

    CHECK(named(vault(), {"things", "pump"}, {}).path.back() == "pump");
    CHECK(named(vault(), {"things", "coin"}, {}).path.back() == "coin");
    CHECK(named(vault(), {"rooms", "hall"}, {vault(), vault()}).path.back() == "hall");
    const Json chosen = renamed(NameIndex(vault()), {"entity", "", "note"}, "clue").value();
    CHECK(named(chosen, {"things", "clue"}, {}).path.back() == "clue");
}

}  // namespace
}  // namespace stanze::editor
