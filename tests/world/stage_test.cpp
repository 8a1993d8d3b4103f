#include <set>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World stage_with(const std::string& rules) {
    return world_from(R"({"format": 1, "title": "T", "start": "hall",
        "costumes": {"cloak": {"image": "cloak.png", "portraits": {"sad": "sad.png"}, "animations": {"bow": {"down": [1]}}}},
        "rooms": {"yard": {"name": "Yard", "exits": {"west": "hall"}},
            "hall": {"name": "Hall", "exits": {"east": "yard"}, "scene": {"song": "hum.ogg", "start": [100, 500],
                "floor": [[0, 400], [600, 400], [600, 600], [0, 600]],
                "floors": {"wide": [[0, 400], [1200, 400], [1200, 600], [0, 600]]},
                "weather": [{"kind": "rain", "if": [{"flag": "wet"}]}],
                "portals": {"east": {"area": [[560, 300], [600, 300], [600, 500]], "stand": [590, 410]}},
                "spots": {"lamp": {"at": [500, 450], "stand": [450, 450]},
                          "mat": {"area": [[300, 400], [350, 400], [350, 600], [300, 600]]}}}}},
        "things": {"lamp": {"name": "lamp", "in": "hall"}, "mat": {"name": "mat", "in": "hall", "fixed": true}},
        "characters": {"cat": {"name": "cat", "in": "hall"}},
        "rules": [)" + rules +
                      "]}");
}

std::string hum_rule(const std::string& effects) {
    return R"({"on": {"verb": "hum"}, "do": [)" + effects + "]}";
}

Command go_to(Point point, int short_by = 0) {
    return {.verb = "go", .to = point, .short_by = short_by};
}

PersonView person(const Table& table, const EntityId& id = Table::id(0)) {
    return *table.scene().find_person(id);
}

TEST_CASE("a walk is one event, which nobody has to read") {
    Table table(stage_with(""));
    CHECK(table.act(go_to({900, 500})).empty());
    CHECK(table.read_by(1).empty());
    REQUIRE(table.events(EventKind::walked).size() == 1);
    CHECK(table.events(EventKind::walked)[0].path.back() == Point{600, 500});
    CHECK(person(table).at == Point{600, 500});
}

TEST_CASE("a crowd spreads out, whether it begins there or walks in") {
    const world::World world = stage_with("");
    world::NativeGame game(world);
    constexpr std::size_t players = 50;
    const auto spots_in = [&](const EntityId& room) {
        std::set<Point> spots;
        for (const PersonView& one : game.scene(room, in_english).people) {
            spots.insert(one.at);
        }
        return spots.size();
    };
    for (std::size_t number = 1; number <= players; ++number) {
        game.enter({'@' + std::to_string(number)}, "p");
    }
    constexpr std::size_t most_of_them = 45;  // A wall presses a few together.
    CHECK(spots_in({"hall"}) > most_of_them);
    for (std::size_t number = 1; number <= players; ++number) {
        game.play({'@' + std::to_string(number)}, Line{"east"});
    }
    CHECK(spots_in({"yard"}) > most_of_them);
}

TEST_CASE("a new walk begins where the last was cut short") {
    Table table(stage_with(""));
    table.act(go_to({100, 500}));
    table.act(go_to({500, 500}));
    table.act(go_to({0, 400}, 150));
    CHECK(table.events(EventKind::walked).at(0).path == Path{{350, 500}, {0, 400}});
}

TEST_CASE("somebody who types walks over by themselves, unless they only look") {
    Table table(stage_with(""));
    table.type("examine lamp");
    CHECK(table.events(EventKind::walked).empty());
    CHECK(table.type("take lamp") == "You take the lamp.");
    CHECK(person(table).at == Point{450, 450});
    table.type("east");
    const auto walks = table.events(EventKind::walked);
    REQUIRE(walks.size() == 2);
    CHECK(walks[0].path.back() == Point{590, 410});
    CHECK(walks[1].path.front().x < usual_screen.x / 4);
}

TEST_CASE("a region answers to feet, to a click and to words") {
    Table table(stage_with(
        R"({"on": {"enter": "mat"}, "do": [{"tell": "Creak"}]}, {"on": {"leave": "mat"}, "do": [{"tell": "Sigh"}]},
        {"on": {"click": "mat"}, "do": [{"tell": "Dust"}]})"));
    CHECK(table.act(go_to({500, 500})) == "Creak\nSigh");
    CHECK(table.act(go_to({320, 500})) == "Creak");
    CHECK(table.act(go_to({330, 550})).empty());
    CHECK_THAT(table.type("step out of mat"), Contains("Sigh"));
    CHECK_THAT(table.type("step in mat", 1), Contains("Creak"));
    CHECK_THAT(table.type("enter mat", 2), Contains("Creak"));
    CHECK(person(table, Table::id(2)).at == Point{325, 500});
    CHECK(table.type("touch mat") == "Dust");
    table.act(Command{"actions", {"mat"}});
    const auto options = table.events(EventKind::options).at(0).options;
    const auto click = std::ranges::find(options, "click",
                                         [](const Option& option) { return option.command.verb; });
    REQUIRE(click != options.end());
    CHECK(table.act(click->command) == "Dust");
}

TEST_CASE("what effects do to a scene shows in the view, and is saved") {
    const std::string rule = hum_rule(
        R"({"floor": "wide", "of": "hall"}, {"walk": "cat", "to": [1000, 500]}, {"face": "cat", "to": "up"},
        {"speed": "actor", "to": 90}, {"costume": "cat", "to": "cloak"}, {"expression": "cat", "to": "sad"},
        {"song": null, "of": "hall"}, {"set": "wet"})");
    Table table(stage_with(rule));
    CHECK(table.scene().room.backdrop.value_or(Backdrop{}).song == "hum.ogg");
    CHECK(table.type("hum") == "You hum.");
    CHECK(person(table, {"cat"}) ==
          PersonView{{"cat"}, "cat", false, false, {1000, 500}, "up", "cloak", "sad"});
    CHECK(person(table).speed == 90);
    const Backdrop backdrop = table.scene().room.backdrop.value_or(Backdrop{.song = "none"});
    CHECK(backdrop.song.empty());
    CHECK(backdrop.weather == std::vector<Weather>{{"rain"}});
    CHECK(Table(stage_with(rule), table.facts()).scene() == table.scene());
}

TEST_CASE("a cue is an event for a window, and its caption or nothing for a reader") {
    const auto [effect, kind, cue] = GENERATE(table<std::string, EventKind, std::string>({
        {R"("picture": "p.png")", EventKind::picture, "p.png"},
        {R"("sound": "s.ogg", "from": "cat")", EventKind::sound, "s.ogg"},
        {R"("shake": "hard")", EventKind::shake, "hard"},
        {R"("animate": "cat", "as": "bow")", EventKind::animated, "bow"},
    }));
    Table silent(stage_with(hum_rule('{' + effect + R"(}, {"tell": "Hm"})")));
    CHECK(silent.type("hum") == "Hm");
    CHECK(silent.events(kind).at(0).cue == cue);
    Table captioned(stage_with(hum_rule('{' + effect + R"(, "caption": "Ooh"})")));
    CHECK_THAT(captioned.type("hum"), Contains("Ooh"));
}

TEST_CASE("a fault in a scene is told in the author's terms") {
    const auto [scene, message] = GENERATE(table<std::string, std::string>({
        {R"("start": {"x": 1, "y": 2})", "Give a point as two numbers: [X, Y]."},
        {R"("floor": [[0, 0], [9, 9]])", "Give at least three corners: [[X, Y], [X, Y], [X, Y]]."},
        {R"("floor": [[0, 0], [5, 5], [9, 9]])",
         "This floor leaves nowhere to stand. Give it an area that no hole covers."},
        {R"("width": 2000)", R"(Only a scene with a "background" can have a "width".)"},
        {R"("song": "a.svg", "background": [{"image": "a.svg"}])",
         R"(The file "a.svg" is named both as an image and as a sound.)"},
        {R"("portals": {"hatc": {"area": [[0, 0], [9, 0], [9, 9]]}})",
         R"(There is no exit "hatc" in "a". Did you mean "hatch"?)"},
    }));
    const auto world =
        world::load_world(R"({"format": 1, "title": "T", "start": "a", "rooms": {"a": {"name": "A",
        "exits": {"hatch": "a"}, "scene": {)" +
                          scene + "}}}}");
    REQUIRE_FALSE(world);
    REQUIRE(world.error().size() == 1);
    CHECK(world.error()[0].message == message);
}

TEST_CASE("a room with no scene has its doorways on the right sides") {
    Table table(hall_with(R"("intro": "")"));
    const auto way_out = [&] {
        return table.scene().room.backdrop.value_or(Backdrop{}).portals.at(0).stand.x;
    };
    CHECK(way_out() > usual_screen.x * 3 / 4);
    table.type("east");
    CHECK(way_out() < usual_screen.x / 4);
}

}  // namespace
}  // namespace stanze::tests
