#pragma once

#include "server/host/game_info.hpp"
#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {

using namespace std::chrono_literals;
using Catch::Contains;

// Players of a server that has parties and moderators, on the real coordinator and real tables.
struct Club : Screens {
    void start() {
        coordinator.reset();
        coordinator =
            std::make_unique<server::Coordinator>(scheduler, *open_game, disk, *this, rules);
        coordinator->refresh();
        pass();
    }

    // With a prompt disk, since a job may wait for it.
    void pass(std::chrono::seconds time = {}) {
        disk.finish_all();
        disk.is_prompt = true;
        scheduler.advance(time);
        disk.is_prompt = false;
    }

    // Each of these returns what that player reads meanwhile.
    std::string open(const std::string& name) {
        read(name);
        coordinator->open(caller(name));
        pass();
        return read(name);
    }

    std::string as(const std::string& name, const std::string& line) {
        read(name);
        type(name, line);
        pass();
        return read(name);
    }

    void drop(const std::string& name) {
        coordinator->close(caller(name));
        pass();
    }

    std::string console(const std::string& line) {
        std::string answer;
        coordinator->moderate("", line,
                              [&](const Update& update) { answer = text_of(update.events); });
        pass();
        return answer;
    }

    // The first is the host.
    void gather(const std::string& party, std::initializer_list<const char*> names) {
        const std::string name = party.substr(0, party.find(' '));
        for (const char* member : names) {
            open(member);
            as(member, member == *names.begin() ? "@party new " + party : "@party join " + name);
        }
    }

    void play(const std::string& party, std::initializer_list<const char*> names) {
        gather(party, names);
        REQUIRE_THAT(as(*names.begin(), "@party start"), Contains("starts."));
        forget();
    }

    void forget() {
        for (auto& [name, seen] : shown) {
            seen.updates.clear();
        }
    }

    const View& view(const std::string& name) { return shown.at(name).mirror.view(); }
    const Standing& standing(const std::string& name) { return shown.at(name).mirror.standing(); }
    const std::string& room(const std::string& name) { return view(name).scene.room.name; }

    server::ServerConfig rules;
    std::unique_ptr<world::Game> open_game;
};

struct WorldClub : Club {
    explicit WorldClub(world::World played = mill(), std::optional<bool> has_lobby = {})
        : world(std::move(played)) {
        rules = {.game_info = server::game_info_of(world),
                 .has_lobby = has_lobby,
                 .first_token = "first",
                 .invitation_with = [](const std::string& token) { return "word/" + token; }};
        open_game = std::make_unique<world::NativeGame>(world);
        start();
    }

    ~WorldClub() override { coordinator.reset(); }

    const world::World world;
};

// The mill as one game for all.
struct OpenMill : WorldClub {
    OpenMill() : WorldClub(mill(), false) { join({"ada", "bo", "cy"}); }
};

}  // namespace stanze::tests
