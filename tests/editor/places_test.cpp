#include "frontends/editor/model/places/outlines.hpp"
#include "frontends/editor/model/places/room_map.hpp"
#include "frontends/editor/model/places/scene_edits.hpp"
#include "tests/editor/support.hpp"

namespace stanze::editor {
namespace {

Json two_rooms() {
    return with_new_entry(NameIndex(new_world("T", "t")), {"rooms"}, "Yard").root;
}

TEST_CASE("rooms lie where their exits point, unless the author has moved them") {
    const RoomMap map = RoomMap::of(starter());
    CHECK(map.room_called("hall")->cell == Point{0, -1});
    CHECK((map.links.at(0).has_door && map.links.at(0).has_way_back));
    CHECK(RoomMap::of(put(starter(), {"rooms", "hall", "map"}, json_of(Point{4, 2})))
              .room_called("hall")
              ->cell == Point{4, 2});
}

TEST_CASE("a room upstairs lies straight above, as on the players' map") {
    const Json root = put(two_rooms(), {"rooms", "first-room", "exits", "up"}, Json::of("yard"));
    CHECK(RoomMap::of(root).room_called("yard")->cell == Point{0, -1});
}

TEST_CASE("two rooms are joined both ways, given a door, and parted again") {
    const JsonPath exit{"rooms", "first-room", "exits", "west"};
    const Json joined = connected(NameIndex(two_rooms()), "first-room", "yard", {-3, 1});
    CHECK(written(joined["rooms"]["yard"]["exits"]) == R"({"east": "first-room"})");
    const Json doored = with_door(NameIndex(joined), exit);
    CHECK(written(doored["rooms"]["yard"]["exits"]) ==
          R"({"east": {"to": "first-room", "door": "door"}})");
    CHECK(faults_of(doored).empty());
    CHECK(written(disconnected(NameIndex(doored), exit)) == written(two_rooms()));
}

TEST_CASE("a door that the author has worked on outlasts its exit") {
    CHECK(disconnected(NameIndex(starter()),
                       {"rooms", "garden", "exits", "north"})["things"]["door"]["locked"]
              .is_true());
}

TEST_CASE("a floor is added to and cut, down to an island in a hole") {
    const Outlines plain =
        Outlines{}.with(rectangle({}, {100, 100})).with(rectangle({50, 0}, {150, 100}));
    CHECK(plain.json().size() == 4);
    const Outlines moated = Outlines::of(
        plain.without(rectangle({20, 20}, {60, 60})).with(rectangle({40, 40}, {20, 20})).json());
    const world::Floor floor(moated.areas, moated.holes);
    CHECK((floor.contains({10, 10}) && floor.contains({50, 50}) && floor.contains({190, 90})));
    CHECK_FALSE((floor.contains({30, 30}) || floor.contains({70, 50})));
    CHECK_FALSE(plain.without(rectangle({-1, -1}, {300, 300})).json());
}

TEST_CASE("placing a thing moves it to that room, and its old spot goes") {
    const Json here = placed(starter(), {"things", "kettle"}, "hall", {300, 500});
    CHECK(ScenePreview::of(here, "hall").scene.things.back().at == Point{300, 500});
    const Json there = placed(here, {"things", "kettle"}, "garden", {400, 450});
    CHECK(there["things"]["kettle"]["in"].text() == "garden");
    CHECK_FALSE(there["rooms"]["hall"]["scene"]["spots"]);
    CHECK(faults_of(placed(there, {"things", "door"}, "hall", {9, 9})).empty());
}

TEST_CASE("a door and its exit area move together, whichever is dragged") {
    const JsonPath scene = scene_path("garden");
    const ScenePreview before = ScenePreview::of(starter(), "garden");
    const Json root = moved_in_scene(starter(), scene / "spots" / "door", before, {90, -10});
    CHECK(root == moved_in_scene(starter(), scene / "portals" / "north", before, {90, -10}));
    CHECK(ScenePreview::of(root, "garden").backdrop().portals.at(0).stand ==
          before.backdrop().portals.at(0).stand + Point{90, -10});
    const Point foot = point_of(root.at(scene / "spots" / "door" / "at"));
    CHECK(placed(starter(), {"things", "door"}, "garden", foot) == root);
}

TEST_CASE("a thing is previewed in each state, and a close-up with its hidden parts") {
    const Json root = replaced(two_rooms(), {"things"}, json_from(R"({
        "box": {"name": "box", "in": "yard", "open": false, "image": "shut.png", "close_up": {"labels": [{"text": "A", "if": [{"flag": "f"}]}]},
                "states": {"open": {"image": "open.png"}, "hot": {"if": [{"flag": "f"}], "animation": {"motion": "shake"}}}},
        "knob": {"name": "knob", "in": "box", "hidden": true}})"));
    CHECK(states_to_show(root["things"]["box"]) == std::vector<std::string>{"open", "hot"});
    CHECK(thing_in_state(root, "box", "").motion == Motion{});
    CHECK(thing_in_state(root, "box", "hot").motion.kind == "shake");
    CHECK(thing_in_state(root, "box", "hot").image == "shut.png");
    CHECK(ScenePreview::of(root, "yard", "", {{"box", "open"}}).scene.things.at(0).image ==
          "open.png");
    const ScenePreview panel = ScenePreview::of_close_up(root, "box");
    CHECK(panel.scene.things.at(0).name == "knob");
    CHECK(panel.backdrop().labels.at(0).text == "A");
}

TEST_CASE("a pair of exit areas makes the exits that it needs") {
    const Json root = with_exit_areas(
        NameIndex(two_rooms()), {"first-room", rectangle({1100, 200}, {99, 300}), {1150, 500}},
        {"yard", rectangle({50, 200}, {99, 300}), {100, 500}});
    CHECK(faults_of(root).empty());
    CHECK(ScenePreview::of(root, "yard").backdrop().portals ==
          std::vector<Portal>{{"west", rectangle({50, 200}, {99, 300}), {100, 500}}});
}

TEST_CASE("a room's first picture fills it, and a wide one makes it scroll") {
    const Json root = with_layer(two_rooms(), "yard", "a.png", {1000, 300}, Point{5, 5}).root;
    CHECK(written(root["rooms"]["yard"]["scene"]) ==
          R"({"width": 2000, "background": [{"image": "a.png", "scale": 2}]})");
    const Added second = with_layer(root, "yard", "b.png", {40, 20}, Point{100, 100});
    CHECK(point_of(second.root.at(second.path / "at")) == Point{80, 90});
    CHECK(with_layer(two_rooms(), "yard", "b.png", {40, 20}, std::nullopt).path[3] == "foreground");
}

}  // namespace
}  // namespace stanze::editor
