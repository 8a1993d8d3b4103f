#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/coordinator/coordinator.hpp"
#include "tests/server/rig.hpp"
#include "tests/story/reader.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::tests {

// Some players of one story, on the real coordinator and real tables.
struct Circle : Screens {
    explicit Circle(std::string bytes, story::StoryGame::Rooms rooms = {})
        : story(loaded(std::move(bytes))) {
        start(rooms);
    }

    // As after a crash: nothing is left but what the tables hold.
    void start(story::StoryGame::Rooms rooms = {}) {
        coordinator.reset();
        game =
            std::make_unique<story::StoryGame>(story, story::StoryGame::Options{"Test", 1, rooms});
        coordinator = std::make_unique<server::Coordinator>(scheduler, *game, disk, *this,
                                                            server::ServerConfig{});
        for (const auto& [name, seen] : shown) {
            coordinator->open(caller(name), /*resume=*/true);
        }
        settle();
    }

    void settle(agents::Clock::duration time = {}) {
        scheduler.advance(time);
        disk.finish_all();
    }

    // Each of these returns what that player has read since they last did.
    std::string open(const std::string& name) {
        coordinator->open(caller(name));
        settle();
        return read(name);
    }

    std::string play(const std::string& name, const std::string& line) {
        type(name, line);
        settle();
        return read(name);
    }

    const View& view(const std::string& name) { return shown.at(name).mirror.view(); }
    const std::string& place(const std::string& name) { return view(name).scene.room.name; }
    bool are_together(const std::string& one, const std::string& other) {
        return view(one).scene.find_person(view(other).self) != nullptr;
    }

    story::Story story;
    std::unique_ptr<story::StoryGame> game;

    ~Circle() override { coordinator.reset(); }
};

}  // namespace stanze::tests
