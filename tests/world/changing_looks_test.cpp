#include <map>
#include <random>

#include "schema/protocol/by_id.hpp"
#include "schema/protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/proof/warnings.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World workshop() {
    return world_from(R"({"format": 1, "title": "T", "start": "hall",
        "timers": {"fuse": {"seconds": 90}},
        "gauges": {
          "fuse": {"label": "Fuse", "timer": "fuse", "if": [{"running": "fuse"}]},
          "hurry": {"text": "Hurry!", "if": [{"timer": "fuse", "at_most": 87}]},
          "steam": {"label": "Steam", "number": "steam", "most": 4, "if": [{"in": "hall"}]},
          "own": {"label": "Pumps", "number": "pumps", "of": "player"},
          "guard": {"text": "Somebody is outside.", "if": [{"occupied": "yard"}]}},
        "rooms": {
          "hall": {"name": "Hall", "description": "Steam is at {number steam}.", "exits": {"east": "yard"},
            "scene": {"labels": [{"text": "{timer fuse}", "if": [{"running": "fuse"}]}]}},
          "yard": {"name": "Yard", "description": "Dry.", "exits": {"west": "hall"},
            "states": {"foggy": {"if": [{"number": "steam", "above": 1}], "description": "Foggy."}}}},
        "things": {
          "chest": {"name": "chest", "in": "hall", "fixed": true, "container": true, "open": false,
            "image": "shut.png", "icon": "small.png", "states": {"open": {"image": "open.png"}}},
          "engine": {"name": "engine", "in": "hall", "fixed": true, "label": {"text": "{number steam} bar"},
            "states": {"running": {"animation": {"motion": "shake", "seconds": 0.5}, "sound": "hum.ogg"}}},
          "meter": {"name": "meter", "in": "hall", "text": "It reads {number steam}.",
            "states": {"hot": {"if": [{"number": "steam", "at_least": 3}], "image": "hot.png"}}},
          "panel": {"name": "panel", "in": "yard", "fixed": true, "close_up": {}},
          "bulb": {"name": "bulb", "in": "panel", "fixed": true,
            "states": {"on": {"if": [{"state": "engine", "is": "running"}], "image": "on.png"}}},
          "hat": {"name": "felt hat", "in": "hall", "wearable": true}},
        "rules": [
          {"on": {"verb": "pump"}, "do": [{"add": "steam"}, {"add": "pumps", "of": "player"}]},
          {"on": {"verb": "vent"}, "do": [{"set": "steam", "to": 0}]},
          {"on": {"verb": "crank"}, "do": [{"state": "engine", "to": "running"}, {"start": "fuse"}]},
          {"on": {"verb": "brake"}, "do": [{"state": "engine", "to": null}, {"stop": "fuse"}]},
          {"on": {"verb": "ring"}, "do": [{"loop": "bell.ogg"}]},
          {"on": {"verb": "hush"}, "do": [{"silence": "bell.ogg"}]},
          {"on": {"verb": "trip"}, "do": [{"health": "actor", "by": -10}]}]})");
}

ThingView seen_thing(const Table& table, const char* id) {
    const Scene scene = table.scene();
    const ThingView* thing = find_in(scene.things, {id});
    REQUIRE(thing != nullptr);
    return *thing;
}

Overlay overlay_of(Table& table, int player = 0) {
    const Boxed<Overlay> overlay = table.game().private_view(Table::id(player), in_english).overlay;
    return overlay ? *overlay : Overlay{};
}

TEST_CASE("a thing's picture, motion, label and sound follow its state, and are saved") {
    Table table(workshop());
    CHECK(seen_thing(table, "chest").icon == "small.png");
    table.play({"open chest", "crank", "pump"});
    Table resumed(workshop(), table.facts());
    CHECK(seen_thing(resumed, "chest").image == "open.png");
    CHECK(seen_thing(resumed, "chest").icon.empty());
    CHECK(seen_thing(resumed, "engine").motion == Motion{.kind = "shake", .period = 500});
    CHECK(seen_thing(resumed, "engine").labels.at(0).text == "1 bar");
    CHECK(resumed.scene().room.description == "Steam is at 1.");
    CHECK(resumed.scene().room.backdrop.value_or(Backdrop{}).loops ==
          std::vector<std::string>{"hum.ogg"});
    resumed.type("brake");
    CHECK(seen_thing(resumed, "engine").motion == Motion{});
    CHECK(resumed.scene().room.backdrop.value_or(Backdrop{}).loops.empty());
}

TEST_CASE("a worn thing shows on its wearer") {
    Table table(workshop());
    table.type("take hat");
    CHECK(table.scene().people.at(0).wearing.empty());
    table.type("wear hat");
    CHECK(table.scene().people.at(0).wearing.at(0).name == "felt hat");
}

TEST_CASE("each player has the gauges whose conditions hold for them") {
    Table table(workshop());
    table.type("east", 1);
    table.play({"pump", "crank", "trip"});
    table.let_pass(3);
    CHECK(gauges_text(overlay_of(table).gauges) ==
          "Fuse: 1:27 · Hurry! · Steam: 1 of 4 · Pumps: 1 · Somebody is outside. · Health: 90 of "
          "100");
    CHECK(gauges_text(overlay_of(table, 1).gauges) ==
          "Fuse: 1:27 · Hurry! · Pumps: 0 · Somebody is outside.");
    CHECK(overlay_of(table).gauges.at(0).running);
    CHECK(overlay_of(table).gauges.at(2).fill == 25);
    const Update update{.overlay = overlay_of(table)};
    CHECK(protocol::decode_update(protocol::encode(update)) == update);
    CHECK(protocol::encode(Update{.overlay = Overlay{}}) == R"({"overlay":{}})");
}

// A client counts a running countdown down by itself.
Overlay without_ticks(Overlay overlay) {
    for (GaugeView& gauge : overlay.gauges) {
        gauge = gauge.running ? GaugeView{.id = gauge.id} : gauge;
    }
    return overlay;
}

TEST_CASE("an outcome names every scene and every player whose view has changed") {
    const std::vector<std::string> lines{"pump",        "vent",       "crank",      "brake",
                                         "ring",        "hush",       "east",       "west",
                                         "take meter",  "drop meter", "read meter", "examine panel",
                                         "take hat",    "wear hat",   "drop hat",   "open chest",
                                         "close chest", "trip",       "",           ""};
    std::mt19937 random(GENERATE(1U, 2U, 3U));
    Table table(workshop());
    const auto room_of = [&](int player) { return table.game().room_of(Table::id(player)); };
    for (int step = 0; step < 250; ++step) {
        std::map<EntityId, Scene> scenes;
        std::vector<std::pair<Overlay, std::vector<ThingView>>> own;
        const auto own_of = [&](int player) {
            return std::pair(without_ticks(overlay_of(table, player)),
                             table.game().private_view(Table::id(player), in_english).inventory);
        };
        for (int player = 0; player < 3; ++player) {
            scenes[room_of(player)] = table.scene(player);
            own.push_back(own_of(player));
        }
        const std::string& line = lines[random() % lines.size()];
        line.empty() ? table.let_pass(1) : table.type(line, static_cast<int>(random() % 3));
        CAPTURE(step, line);
        const world::Outcome& outcome = table.last();
        for (auto& [room, scene] : scenes) {
            if (std::ranges::count(outcome.rooms, room) > 0 && outcome.only) {
                apply_change(scene, table.game().partial_scene(room, *outcome.only, in_english));
            } else if (std::ranges::count(outcome.rooms, room) > 0) {
                continue;
            }
            REQUIRE(scene == table.game().scene(room, in_english));
        }
        for (int player = 0; player < 3; ++player) {
            REQUIRE((std::ranges::count(outcome.characters, Table::id(player)) > 0 ||
                     own_of(player) == own.at(static_cast<std::size_t>(player))));
        }
    }
}

TEST_CASE("the choices of a decision do not carry their rule's answers") {
    Table table(hall_with(R"("rules": [{"on": {"verb": "dial", "answer": ["1492", "columbus"]},
        "do": [{"decide": "Well?", "to": "room", "choices": [{"say": "Yes"}]}]}])"));
    table.type("dial 1492");
    const std::string sent = protocol::encode(Update{.overlay = overlay_of(table, 1)});
    CHECK_THAT(sent, Contains("Yes") && !Contains("1492") && !Contains("columbus"));
}

TEST_CASE("check warns of a timer that never runs, and of a state that nothing is put in") {
    CHECK(world::warnings_about(workshop()).empty());
    const auto warnings = world::warnings_about(hall_with(R"("timers": {"fuse": {"seconds": 5}},
        "things": {"bell": {"name": "bell", "in": "hall", "states": {"cracked": {}}}},
        "rules": [{"on": {"verb": "ring"}, "if": [{"state": "bell", "is": "cracked"}], "do": []}])"));
    REQUIRE(warnings.size() == 2);
    CHECK(
        warnings[0].message ==
        R"(This rule can never fire: nothing puts "bell" in the state "cracked". Add a "state" effect.)");
    CHECK(warnings[1].message.starts_with(R"(The timer "fuse" never runs.)"));
}

}  // namespace
}  // namespace stanze::tests
