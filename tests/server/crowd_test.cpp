#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;

constexpr std::size_t shown_players = limits::players_short_of_a_crowd;

struct Throng : Rig {
    static std::string name(int number) { return "p" + std::to_string(number); }

    explicit Throng(int count = 200) {
        disk.is_prompt = true;
        for (int number = 0; number < count; ++number) {
            coordinator->open(caller(name(number)));
        }
    }

    std::size_t updates() const {
        std::size_t count = 0;
        for (const auto& [connection, seen] : shown) {
            count += seen.updates.size();
        }
        return count;
    }

    const View& view_of(const std::string& connection) { return shown[connection].mirror.view(); }
};

TEST_CASE_METHOD(Throng, "arrivals in a crowd are summed up") {
    CHECK(updates() == 200 + (shown_players * (shown_players - 1) / 2));
    CHECK_THAT(read("p199"), Contains(" and 149 more."));
    scheduler.advance(2s);
    CHECK(read("p199") == "150 players arrive. That makes 200 here.");
    scheduler.advance(10s);
    CHECK(read("p199").empty());
}

TEST_CASE_METHOD(Throng, "a crowd is summed up once for each language") {
    type("p7", "profile language es");
    scheduler.advance(2s);
    read("p7");
    read("p8");
    coordinator->close(caller("p0"));
    coordinator->close(caller("p1"));
    scheduler.advance(2s);
    CHECK(read("p7") == "Se van 2 personas. Ahora hay 198 aquí.");
    CHECK(read("p8") == "2 players leave. That makes 198 here.");
    CHECK_FALSE(shown["p7"].has_gap);
}

TEST_CASE_METHOD(Throng, "one of a crowd sees some of it and themselves, and is heard by all") {
    read("p0");
    const Point before = view_of("p199").scene.find_person(view_of("p199").self)->at;
    type("p199", "say Hello.");
    CHECK(shown["p0"].updates.back().events.back().name == "p199");
    type("p199", "take scoop");
    CHECK(read("p0") == "p199 says: Hello.\np199 takes the tin scoop.");
    CHECK(view_of("p0").scene.people.size() == shown_players);
    CHECK(view_of("p0").scene.things.size() == 1);
    CHECK(view_of("p199").scene.people.size() == shown_players + 1);
    CHECK(view_of("p199").scene.find_person(view_of("p199").self)->at != before);
}

TEST_CASE_METHOD(Throng, "a crowd that leaves costs as little, and then the room is as any other") {
    scheduler.advance(2s);
    const std::size_t before = updates();
    for (int number = 0; number < 195; ++number) {
        coordinator->close(caller(name(number)));
    }
    scheduler.advance(2s);
    CHECK(updates() - before == 5);
    type("p195", "north");
    CHECK_THAT(read("p199"),
               Contains("195 players leave. That makes 5 here.\np195 leaves, going north."));
    CHECK(view_of("p199").scene == game.scene({"yard"}, in_english));
    CHECK_FALSE(shown["p199"].has_gap);
}

TEST_CASE_METHOD(Throng, "a crowd is still one after a restart") {
    start();
    coordinator->refresh();
    CHECK(view_of("p199").scene.people.size() <= shown_players + 1);
    CHECK(view_of("p199").scene.find_person(view_of("p199").self) != nullptr);
}

}  // namespace
}  // namespace stanze::tests
