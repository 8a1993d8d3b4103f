#include <rapidcheck.h>

#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mill_commands.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

TEST_CASE_METHOD(Rig, "nobody is told of a change before it is on disk") {
    join({"ada", "bo"});
    type("ada", "take scoop");
    type("bo", "take scoop");
    CHECK(read("ada").empty());
    CHECK(read("bo").empty());
    disk.finish_all();
    CHECK(read("ada") == "You take the tin scoop.");
    CHECK(read("bo") == "ada takes the tin scoop.\nada has the tin scoop.");
}

TEST_CASE_METHOD(Rig, "all that comes during one commit shares the next") {
    join({"ada"});
    for (int count = 0; count < 50; ++count) {
        type("ada", count % 2 == 0 ? "take scoop" : "drop scoop");
    }
    CHECK(disk.finish_all() == 2);
    CHECK(shown["ada"].updates.size() == 50);
}

TEST_CASE_METHOD(Rig, "a failed commit takes back its changes and all that built on them") {
    join({"ada", "bo"});
    type("ada", "take scoop");
    type("ada", "give scoop to bo");
    coordinator->open(caller("cy"));
    disk.fail_commit();
    const std::string apology = "The server could not save that, so it did not happen.";
    CHECK(read("ada") == apology + '\n' + apology);
    CHECK(read("cy") == apology);
    CHECK(read("bo").empty());
    type("bo", "look");
    disk.finish_all();
    CHECK_THAT(read("bo"), Contains("Things: tin scoop, bell.\nHere: ada."));
}

TEST_CASE_METHOD(Rig, "an order that is sent again after a crash is carried out once") {
    const bool was_written = GENERATE(true, false);
    join({"ada", "bo"});
    const Order order{7, Line{"say once"}};
    coordinator->submit(caller("ada"), order);
    disk.crash(was_written);
    start();
    coordinator->submit(caller("ada"), order);
    coordinator->submit(caller("ada"), order);
    disk.finish_all();
    CHECK(shown["ada"].updates.back().done == 7);
    CHECK(read("bo") == (was_written ? "" : "ada says: once"));
}

TEST_CASE_METHOD(Rig, "a second login is the same character on two screens") {
    join({"ada/desk", "bo"});
    coordinator->open(caller("ada/phone"));
    type("ada/phone", "take scoop");
    disk.finish_all();
    CHECK(shown["ada/phone"].updates.back().done == last_order);
    CHECK(shown["ada/desk"].updates.back().done == 0);
    CHECK(read("ada/desk") == "You take the tin scoop.");
    CHECK(read("bo") == "ada takes the tin scoop.");

    type("ada/desk", "quit");
    disk.finish_all();
    CHECK(closed_connections == std::vector<std::string>{"ada/desk"});
    CHECK(read("bo").empty());
    coordinator->close(caller("ada/phone"));
    disk.finish_all();
    CHECK(read("bo") == "ada leaves the game.");
}

TEST_CASE_METHOD(Rig, "past the limit of screens the oldest makes way") {
    for (int count = 0; count <= 16; ++count) {
        coordinator->open(caller("ada/" + std::to_string(count)));
    }
    disk.finish_all();
    CHECK(closed_connections == std::vector<std::string>{"ada/0"});
    CHECK_THAT(read("ada/0"), Contains("the limit is 16"));
}

TEST_CASE_METHOD(Rig, "one update serves all onlookers") {
    join({"ada", "bo", "cy", "di"});
    deliveries = 0;
    type("ada", "take scoop");
    disk.finish_all();
    CHECK(deliveries == 2);
}

TEST_CASE_METHOD(Rig, "a newcomer cannot take a name that passes for another") {
    const auto [wish, name] =
        GENERATE(table<std::string, std::string>({{"ADA", "ADA2"},
                                                  {"аda", "аda2"},
                                                  {"narrator", "guest2"},
                                                  {"a b", "guest2"},
                                                  {"miller-brandt", "miller-brandt2"}}));
    join({"ada"});
    start();
    coordinator->open(caller(wish));
    disk.finish_all();
    CHECK(read("ada") == name + " arrives.");
    CHECK_THAT(read(wish), Contains("so you are " + name));
}

TEST_CASE("through any faults each mirror shows what the server sees") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        const std::vector<std::string> connections{"p0", "p1", "p2", "p0/second"};
        Rig rig;
        rig.join({"p0", "p1", "p2", "p0/second"});
        for (int step = 0; step < 120; ++step) {
            const std::string& connection = connections[random() % connections.size()];
            const auto luck = random() % 40;
            if (luck == 0) {
                rig.disk.crash(random() % 2 == 0);
                rig.start();
                rig.coordinator->refresh();
            } else if (luck == 1) {
                rig.coordinator->close(Rig::caller(connection));
            } else if (luck < 6) {
                rig.coordinator->open(Rig::caller(connection));
            } else if (luck < 16 && rig.disk.is_busy()) {
                luck == 6 ? rig.disk.fail_commit() : rig.disk.finish();
            } else if (luck < 22) {
                const auto up_to = [&](unsigned most) { return static_cast<int>(random() % most); };
                rig.send(connection, Command{.verb = "go",
                                             .to = Point{up_to(1400), up_to(700)},
                                             .short_by = up_to(300)});
            } else {
                rig.type(connection, any_mill_command(random));
            }
        }
        rig.disk.finish_all();
        for (const auto& [connection, address] : rig.coordinator->state().presence.connections()) {
            const Rig::Shown& seen = rig.shown[connection.jid()];
            const View& view = seen.mirror.view();
            RC_ASSERT(!seen.has_gap);
            RC_ASSERT(view.scene == rig.game.scene(rig.game.room_of(view.self), in_english));
            RC_ASSERT(view.inventory == rig.game.private_view(view.self, in_english).inventory);
        }
    }));
}

}  // namespace
}  // namespace stanze::tests
