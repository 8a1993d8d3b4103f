#include "world/view/presentation.hpp"

#include <algorithm>

#include <rapidcheck.h>

#include "schema/protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/view/map_layout.hpp"
#include "world/view/stock_art.hpp"

namespace stanze::tests {
namespace {

using MapCells = std::map<std::string, Point>;

MapCells cells_in(const MapView& map) {
    MapCells cells;
    for (const MapRoom& room : map.rooms) {
        cells[room.id.value] = room.at;
    }
    return cells;
}

TEST_CASE("no two rooms share a cell of the map") {
    const std::map<EntityId, RoomView> seen{
        {{"a"}, {.exits = {{"north", {"b"}}, {"up", {"c"}}, {"southwest", {"d"}}}}}};
    CHECK(cells_in(world::map_around({"a"}, seen)) ==
          MapCells{{"a", {0, 0}}, {"b", {0, -1}}, {"c", {1, -1}}, {"d", {-1, 1}}});
}

TEST_CASE("stairs do not take the cell of a room that the compass places") {
    const std::map<EntityId, RoomView> seen{
        {{"inn"}, {.exits = {{"down", {"cellar"}}, {"south", {"green"}}}}},
        {{"green"}, {.exits = {{"east", {"shop"}}, {"north", {"inn"}}}}}};
    const MapView map = world::map_around({"inn"}, seen);
    CHECK(cells_in(map) ==
          MapCells{{"inn", {}}, {"green", {0, 1}}, {"shop", {1, 1}}, {"cellar", {-1, 1}}});
    CHECK(std::ranges::count(map.rooms, true, &MapRoom::off_level) == 1);
    CHECK(map.lines.size() == 3);
}

TEST_CASE("pinned rooms stay, a one-way exit is followed backwards, and strays go below") {
    const std::vector<std::optional<Point>> pinned{{}, Point{5, 5}, {}, {}};
    const std::vector<world::MapLink> links{{2, 1, "east"}};
    std::vector<Point> cells;
    for (const auto& cell : world::lay_out_map(pinned, links, 0, world::Strays::below)) {
        cells.push_back(cell.value_or(world::MapCell{{-9, -9}}).at);
    }
    CHECK(cells == std::vector<Point>{{0, 0}, {5, 5}, {4, 5}, {0, 6}});
}

TEST_CASE("the map of a large world has only the rooms nearby") {
    std::map<EntityId, RoomView> seen;
    for (int room = 0; room < 1000; ++room) {
        seen[{std::to_string(room)}].exits = {{"east", {std::to_string(room + 1)}}};
    }
    CHECK(world::map_around({"0"}, seen).rooms.size() == 6);
}

TEST_CASE("no line of a map passes under a room that it does not join") {
    REQUIRE(rc::check([] {
        const auto cell = rc::gen::resize(
            100, rc::gen::construct<Point>(rc::gen::inRange(0, 6), rc::gen::inRange(0, 6)));
        const Point from = *cell;
        const Point to = *cell;
        const auto others = *rc::gen::container<std::vector<Point>>(cell);
        const Path path = world::route_between(from, to, {others.begin(), others.end()});
        const auto covers = [](Point room, Point point) {
            return 2 * (std::abs((room.x * map_cell) - point.x) + 1) < world::map_room_size.x &&
                   2 * (std::abs((room.y * map_cell) - point.y) + 1) < world::map_room_size.y;
        };
        RC_ASSERT(covers(from, path.front()) && covers(to, path.back()));
        for (int step = 0; step < 400; ++step) {
            const Point point = along(path, length_of(path) * step / 400);
            RC_ASSERT(std::ranges::none_of(others, [&](Point room) {
                return room != from && room != to && covers(room, point);
            }));
        }
    }));
}

TEST_CASE("stock pictures are chosen by the words of a name, and never replace a world's own") {
    const auto staged = [](ThingView thing) {
        world::add_stock_art(thing);
        return thing.image;
    };
    CHECK(staged({{"a"}, "brass lamp"}) == ":props/lamp#d9a441");
    CHECK(staged({{"a"}, "jar of coins"}).starts_with(":props/jar"));
    CHECK(staged({{"old-key"}, "whatsit"}).starts_with(":props/key"));
    CHECK(staged({.name = "lamp", .image = "own.png"}) == "own.png");
    CHECK(staged({.name = "lamp", .area = {{1, 1}}}).empty());
}

TEST_CASE("a client that draws gets a map and stock art, and the others get the update as it is") {
    Table table(hall_with(R"("things": {"key": {"name": "key", "in": "hall"}})"));
    world::Presentations presentations;
    const std::vector<std::string> clients{"ada", "bo", "bot"};
    for (const std::string& client : clients) {
        presentations.open(client, client != "bot");
    }
    std::map<std::vector<std::string>, Update> sent;
    const auto deliver = [&](const Update& update) {
        sent.clear();
        presentations.deliver(clients, update, [&](auto some, const Update& shown) {
            sent[{some.begin(), some.end()}] =
                protocol::decode_update(protocol::encode(shown)).value();
        });
        CHECK(sent.at({"bot"}) == update);
        return sent.at({"ada", "bo"});
    };
    const Update first = deliver({.welcome = Welcome{}, .view = View{.scene = table.scene()}});
    const Scene scene = first.view.value_or(View{}).scene;
    CHECK(scene.things.at(0).image.starts_with(":props/key"));
    CHECK(scene.people.at(0).stock != scene.people.at(1).stock);
    CHECK(scene.room.backdrop.value_or(Backdrop{}).background.size() == 2);
    CHECK(first.welcome.value_or(Welcome{}).figure.has_value());
    CHECK(first.map ==
          MapView{{{{"hall"}, "Hall"}, {{"yard"}, "", {1, 0}}}, {{{{0, 0}, {100, 0}}}}});
    CHECK_FALSE(deliver({.news = News{.change = {.room = table.scene().room}}}).map);
    CHECK(deliver({.news = News{.change = {.things = table.scene().things}}})
              .news.value_or(News{})
              .change.things == scene.things);
    const Update story = deliver({.view = View{.scene = {{{"1"}, "Cave"}}, .story = StoryView{}}});
    CHECK_FALSE(story.map);
    CHECK_THAT(protocol::encode(story), Catch::Contains(":rooms/cave"));
}

TEST_CASE("a menu has labels and icons, a default, and what needs a second thing") {
    Table table(hall_with(R"("things": {"key": {"name": "key", "in": "hall"},
        "bell": {"name": "bell", "in": "hall", "fixed": true}},
        "rules": [{"on": {"click": "bell"}, "do": [{"tell": "Ding."}]}])"));
    const auto menu_of = [&](const char* thing) {
        table.act(Command{"actions", {thing}});
        const Update update{.events = table.events(EventKind::options)};
        return protocol::decode_update(protocol::encode(update)).value().events.at(0).menu;
    };
    CHECK(menu_of("bell") ==
          std::vector<MenuItem>{{.command = {"click", {"bell"}}, .is_default = true}});
    table.type("take key");
    CHECK(menu_of("key") ==
          std::vector<MenuItem>{
              {"Look", ":icons/look", {"examine", {"key"}}},
              {"Drop", ":icons/drop", {"drop", {"key"}}},
              {"Use on…", ":icons/arrow", {"use", {"key"}}, false, "Use key on"},
              {"Give to…", ":icons/give", {"give", {"key"}}, false, "Give key to"},
              {"Offer to…", ":icons/trade", {"offer", {"key"}}, false, "Offer key to"}});
}

TEST_CASE("only what is worn has Take off in its menu") {
    Table table(hall_with(R"("things": {"cap": {"name": "cap", "in": "hall", "wearable": true}})"));
    const auto has_take_off = [&] {
        table.act(Command{"actions", {"cap"}});
        const std::vector<MenuItem> menu = table.events(EventKind::options).at(0).menu;
        return std::ranges::count(menu, "Take off", &MenuItem::label) > 0;
    };
    CHECK_FALSE(has_take_off());
    table.type("wear cap");
    CHECK(has_take_off());
}

}  // namespace
}  // namespace stanze::tests
