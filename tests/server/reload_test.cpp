#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World house(const std::string& rooms) {
    return world_from(R"({"format": 1, "title": "House", "start": "hall", "rooms": )" + rooms +
                      R"(, "things": {"cup": {"name": "cup", "in": "hall"}}})");
}

struct Rebuilding : Rig {
    Rebuilding()
        : Rig(0,
              house(
                  R"({"hall": {"name": "Hall", "exits": {"up": "attic"}}, "attic": {"name": "Attic"}})")) {
        join({"ada"});
        type("ada", "take cup");
        type("ada", "up");
    }

    ~Rebuilding() override { coordinator.reset(); }

    void reload() {
        coordinator->reload({.open_game = &next_game,
                             .on_stored = [this] { is_stored = true; },
                             .on_done = [this](const auto& lines) { report = lines; }});
    }

    void settle() {
        for (int round = 0; round < 3; ++round) {
            disk.finish_all();
            scheduler.advance();
        }
    }

    const world::World next = house(R"({"hall": {"name": "New Hall"}})");
    world::NativeGame next_game{next};
    bool is_stored = false;
    Result<server::Reload::Report> report = fail(std::string("It is not done."));
};

TEST_CASE_METHOD(Rebuilding,
                 "orders before a reload are of the old world, and those after it of the new") {
    reload();
    type("ada", "drop cup");
    settle();
    const std::string text = read("ada");
    CHECK(text.find("Attic") < text.find("back at the start"));
    CHECK(text.find("back at the start") < text.find("You drop the cup"));
    CHECK(shown["ada"].mirror.view().scene.things.at(0).name == "cup");
    CHECK(shown["ada"].mirror.view().scene.room.name == "New Hall");
    CHECK_FALSE(shown["ada"].has_gap);
    CHECK_THAT(report.value().at(0), Contains(R"(ada was in "attic")"));
}

TEST_CASE_METHOD(Rebuilding, "a reload that cannot be stored leaves the old world") {
    settle();
    reload();
    // Whatever is under way before the new world's own commit succeeds.
    while (&coordinator->games().open_game_itself() != &next_game) {
        disk.finish();
    }
    disk.fail_commit();
    settle();
    CHECK_FALSE(is_stored);
    CHECK_THAT(report.error(), Contains("the world was not changed"));
    read("ada");
    type("ada", "look");
    type("ada", "inventory");
    settle();
    CHECK_THAT(read("ada"), Contains("Attic") && Contains("cup") && !Contains("back at the start"));
}

}  // namespace
}  // namespace stanze::tests
