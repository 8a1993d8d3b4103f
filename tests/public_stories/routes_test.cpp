#include <set>

#include "tests/public_stories/folder.hpp"
#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

struct Step {
    std::string command;
    std::string room;
};

std::map<std::string, std::vector<Step>> routes() {
    std::map<std::string, std::vector<Step>> all;
    std::string file;
    const std::string source = file_bytes("tests/public_stories/routes.txt");
    for (const std::string_view line : text::split(source, '\n')) {
        if (line.starts_with("== ")) {
            file = line.substr(3);
        } else if (const auto bar = line.find('|'); bar != std::string_view::npos) {
            all[file].push_back({std::string(text::trimmed(line.substr(0, bar))),
                                 std::string(text::trimmed(line.substr(bar + 1)))});
        }
    }
    return all;
}

void pass_key_waits(Circle& circle) {
    for (int keys = 0; keys < 20 && circle.view("ada").story.value_or(StoryView{}).wants_key;
         ++keys) {
        circle.play("ada", "space");
    }
}

// The room's id after each step. The server is started again in the middle.
std::vector<std::string> walk(Circle& circle, const std::vector<Step>& route) {
    std::vector<std::string> rooms;
    circle.open("ada");
    for (const auto& [command, room] : route) {
        CAPTURE(rooms.size(), command);
        if (rooms.size() == route.size() / 2) {
            circle.start();
        }
        const std::string answer = command.empty() ? "" : circle.play("ada", command);
        CAPTURE(answer);
        pass_key_waits(circle);
        REQUIRE(circle.place("ada") == (room.empty() ? circle.game->title() : room));
        rooms.push_back(circle.view("ada").scene.room.id.value);
    }
    return rooms;
}

}  // namespace

TEST_CASE("each route gives its rooms, and one move is enough to learn their objects") {
    const auto all = routes();
    std::vector<std::string> endings;
    endings.reserve(all.size());
    for (const auto& [file, route] : all) {
        endings.push_back('/' + file);
    }
    for (const auto& path : public_files(endings)) {
        DYNAMIC_SECTION(path) {
            const std::vector<Step>& route = all.at(path.filename());
            Circle circle(file_bytes(path));
            const std::vector<std::string> rooms = walk(circle, route);
            std::map<std::string, std::set<std::string>> names;
            for (std::size_t step = 0; step < route.size(); ++step) {
                if (!route[step].room.empty() && route[step].room != "Darkness") {
                    names[rooms[step]].insert(route[step].room);
                }
            }
            CHECK(std::ranges::all_of(names,
                                      [](const auto& room) { return room.second.size() == 1; }));
            CHECK((route.size() == 1 || rooms.back().starts_with("object ")));
        }
    }
}

TEST_CASE("Adventure's dark rooms and its maze are told apart") {
    for (const auto& path : public_files({"/advent.ulx", "/advent.z5"})) {
        DYNAMIC_SECTION(path) {
            Circle circle(file_bytes(path));
            const std::vector<std::string> rooms = walk(circle, routes().at(path.filename()));
            CHECK(rooms[11] == rooms[14]);
            CHECK(rooms[12] == rooms[13]);
            CHECK(rooms[11] != rooms[12]);
            CHECK(std::set(rooms.begin() + 24, rooms.end()).size() > 3);
        }
    }
}

TEST_CASE("Photopia plays, with its pictures") {
    for (const auto& path : public_files({"/photopia.blb"})) {
        Circle circle(file_bytes(path));
        std::string text = circle.open("ada");
        bool has_drawn = false;
        for (int turn = 0; turn < 10; ++turn) {
            text += circle.play("ada", "no");
            has_drawn = has_drawn || circle.view("ada").story.value_or(StoryView{}).canvas;
        }
        CHECK_THAT(text, Contains("Speeding down Montgomery Boulevard"));
        CHECK(has_drawn);
    }
}

TEST_CASE("czech finds no fault in the Z-machine") {
    for (const auto& path : public_files({"/czech.z5"})) {
        CHECK_THAT(Reader(file_bytes(path)).opening, Contains("Passed: 406, Failed: 0"));
    }
}

}  // namespace stanze::tests
