#include <array>
#include <set>

#include <rapidcheck.h>

#include "frontends/graphical/media/fonts.hpp"
#include "tests/support/catch.hpp"
#include "tests/window/vault.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using namespace graphical;
using Catch::Contains;

world::World hall_with_a_gear(const std::string& keys, const std::string& effects = "") {
    return hall_with(R"("things": {"gear": {"name": "gear", "in": "hall")" + keys +
                     R"(}}, "rules": [{"on": {"verb": "hum"}, "do": [)" + effects + "]}]");
}

std::size_t looks_in_a_second(Seat& seat, const Box& box) {
    std::set<std::vector<Uint32>> looks;
    for (int step = 0; step < 10; ++step) {
        seat.tick(0.1);
        looks.insert(pixels_in(seat, box));
    }
    return looks.size();
}

TEST_CASE("each motion moves its thing, but not what can be clicked") {
    const std::string kind = GENERATE("spin", "sway", "bob", "pulse", "shake");
    Seat seat(hall_with_a_gear(R"(, "animation": {"motion": ")" + kind + R"("})"), "", {640, 360});
    const Box box = seat.find("thing gear")->box;
    CHECK(looks_in_a_second(seat, box) > 1);
    CHECK(seat.find("thing gear")->box.corner() == box.corner());
}

TEST_CASE("a row of frames is shown one at a time, at its own rate") {
    Seat seat(hall_with_a_gear(R"(, "image": "beacon.svg", "animation": {"frames": 4, "fps": 4})"),
              "tests/worlds/vault");
    seat.tick(60);
    const Box box = seat.find("thing gear")->box;
    CHECK(box.width < 60);
    CHECK(looks_in_a_second(seat, box) == 3);  // Two of the four are alike.
    int frames = 0;
    for (int step = 0; step < 64; ++step) {
        frames += seat.runner.tick(seat.screen, 1.0 / 64) ? 1 : 0;
    }
    CHECK(frames == 4);
}

TEST_CASE("a thing that is animated comes to rest, and then nothing is drawn") {
    Seat seat(hall_with_a_gear(R"(, "label": {"text": "No. {number n}"})",
                               R"({"add": "n", "amount": 1}, {"animate": "gear", "as": "spin"})"),
              "", {640, 360});
    const Box box = seat.find("thing gear")->box.grown(20);
    const auto with_nought = pixels_in(seat, box);
    seat.rig.type("ada", "hum");
    CHECK(looks_in_a_second(seat, box) > 5);
    seat.tick(60);
    CHECK(pixels_in(seat, box) != with_nought);
    CHECK_FALSE(seat.runner.tick(seat.screen, 1));
}

TEST_CASE("a chest looks open, a hat shows on its wearer, and a machine hums until it stops") {
    VaultSeat seat;
    const double closed = seat.find("thing chest")->box.height;
    seat.play("open chest,take hat,take coil");
    CHECK(seat.find("thing chest")->box.height > closed * 1.3);
    seat.tick(60);
    const Box self = seat.find("thing " + seat.mirror.view().self.value)->box;
    const Box above_the_head = Box::standing_on(self.top_middle(), {40, 16});
    const auto bare = pixels_in(seat, above_the_head);
    seat.play("wear hat");
    CHECK(pixels_in(seat, above_the_head) != bare);
    seat.play("x panel,use coil on socket");
    seat.await_sounds({"vault/hum.wav"});
    seat.play("turn dial");
    CHECK(seat.ui.mixer.audible().empty());
}

TEST_CASE("whatever colours a theme has, its text can be read") {
    CHECK(rc::check([](std::array<unsigned, 4> given) {
        const auto colour = [&](std::size_t index) {
            const unsigned mixed = given.at(index) * 2654435761U;
            return mixed % 5 == 0 ? "" : Colour::of(mixed >> 8U).hex();
        };
        const ColourScheme scheme =
            ColourScheme::of({"", colour(0), colour(1), colour(2), colour(3)});
        for (const Colour ink : {scheme.text, scheme.faint, scheme.accent}) {
            for (const Colour paper : {scheme.sheet, scheme.well, scheme.tile, scheme.hot_tile}) {
                RC_ASSERT(ink.contrast_with(paper) >= 4.5);
            }
        }
        RC_ASSERT(scheme.alarm.contrast_with(scheme.well) >= 4.5);
        RC_ASSERT(scheme.bar_text.contrast_with(scheme.bar) >= 4.5);
        RC_ASSERT(scheme.print.contrast_with(scheme.paper) >= 4.5);
        RC_ASSERT(scheme.on_accent.contrast_with(scheme.accent) >= 4.5);
    }));
}

TEST_CASE("a world's typeface lacks no letters, follows its file, and falls back if it is broken") {
    FcChar8* path = nullptr;
    const FontSet fixed = fonts_like("DejaVu Sans Mono");
    REQUIRE(FcPatternGetString(fixed->fonts[0], FC_FILE, 0, &path) == FcResultMatch);
    std::optional<Result<std::string>> file;
    Seat seat(hall_with_a_gear(""), "", {1280, 720});
    seat.ui.library.use([&](const std::string& /*name*/) { return file; });
    const auto is_fixed = [&] {
        seat.runner.redraw();
        seat.tick(0);
        return seat.ui.typesetter.set("iii", {}).size == seat.ui.typesetter.set("mmm", {}).size;
    };
    seat.ui.set_theme({.font = "own.ttf", .background = "#402010"});
    CHECK_FALSE(is_fixed());
    CHECK((row_of(*seat.surface, 718)[2] & 0xFFFFFFU) == 0x402010);
    file = text_of_file(reinterpret_cast<const char*>(path));
    CHECK(is_fixed());
    CHECK(seat.ui.typesetter.set("語", {}).glyphs.at(0).index != 0);
    file = file->value().substr(0, 100);
    seat.ui.forget_assets();
    CHECK_FALSE(is_fixed());
    seat.settle();
    CHECK_THAT(seat.backlog(), Contains(R"(The file "own.ttf" is )"));
    seat.ui.set_theme({});
    CHECK(seat.ui.colours == ColourScheme{});
}

}  // namespace
}  // namespace stanze::tests
