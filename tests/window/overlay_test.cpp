#include <numeric>

#include "tests/support/catch.hpp"
#include "tests/window/vault.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

// The targets to choose, by their ids or parts of them.
constexpr std::string_view through_the_vault =
    "thing note,verb Read,next page,previous page,next page,step back,"
    "thing chest,verb Open,thing fuse,verb Take,"
    "thing panel,verb Look,thing button,verb Push,thing fuse,verb Use on,thing socket,step back,"
    "thing clerk,verb Buy,bun,"
    "thing safe,verb Dial,key 7,key OK,key 1,key 4,key 4,key ←,key 9,key 2,key OK,"
    "thing key,verb Take,thing door,verb Open,exit north,"
    "thing grille,verb Solve,=An echo,answer,"
    "thing lever,verb Pull,hide question,show question,option 2,thing lever,verb Pull,option 1";

TEST_CASE("the vault is won with the mouse alone, and with the keys alone") {
    const auto choose = GENERATE(&click_on, &tab_to);
    VaultSeat seat;
    for (const std::string_view step : text::split(through_the_vault, ',')) {
        INFO(step << " after " << seat.backlog());
        if (step.starts_with('=')) {
            seat.type(step.substr(1));
        } else {
            REQUIRE(seat.find(std::string(step)) != nullptr);
            choose(seat, std::string(step));
        }
        seat.settle();
    }
    CHECK_THAT(seat.backlog(),
               Contains("The handle does not move.") && Contains("The machine starts.") &&
                   Contains("The clock jumps back.") && Contains("You step out into the rain.") &&
                   !Contains("The file"));
    const std::vector<std::string> readings = seat.screen.gauge_readings();
    CHECK(std::vector(readings.begin() + 1, readings.end()) ==
          std::vector<std::string>{"1 of 3", "3"});
}

TEST_CASE("a countdown ticks by itself, and draws one frame a second") {
    VaultSeat seat;
    seat.tick(300);
    const std::string reading = seat.screen.gauge_readings().at(0);
    CHECK(reading <= "15:00");
    CHECK(reading > "13:00");  // Setting up has taken some real time too.
    int frames = 0;
    for (int step = 0; step < 40; ++step) {
        frames += seat.runner.tick(seat.screen, 0.125) ? 1 : 0;
    }
    CHECK(frames == 5);
    seat.play("open chest,take coil,x panel");  // The server's time has stood still.
    CHECK(seat.screen.gauge_readings().at(0) > "19:00");
    seat.tick(5000);
    CHECK(seat.screen.gauge_readings().at(0) == "0:00");
    CHECK_FALSE(seat.runner.tick(seat.screen, 5));
}

TEST_CASE("gauges that do not fit are behind a button") {
    std::string gauges = R"("last": {"label": "Last", "text": "of all"})";
    for (int number = 10; number < 30; ++number) {
        gauges.insert(0, R"("g)" + std::to_string(number) +
                             R"(": {"text": "A line that takes a good part of a row"},)");
    }
    Seat seat(hall_with(R"("gauges": {)" + gauges + "}"), "");
    REQUIRE(seat.find("more gauges") != nullptr);
    CHECK(seat.find("more gauges")->box.bottom() < scene_area.height / 5);
    click_on(seat, "more gauges");
    seat.settle();
    CHECK(seat.find("close") != nullptr);
}

TEST_CASE("typed digits go to the keypad, and speech still goes to the room") {
    VaultSeat seat;
    seat.rig.coordinator->open(Rig::caller("bo"));
    seat.play("dial safe");
    CHECK(seat.find("thing chest") == nullptr);
    CHECK_THAT(seat.captions(), !Contains("four digits"));
    seat.press(SDLK_ESCAPE);
    seat.settle();
    CHECK(seat.find("key 1") == nullptr);
    seat.play("dial safe");
    for (const char* typed : {"1", "4", "\"", "9", "?"}) {
        seat.type(typed);
    }
    seat.press(SDLK_RETURN);
    seat.press(SDLK_TAB);
    for (const char* typed : {"9", "5"}) {
        seat.type(typed);
    }
    seat.press(SDLK_BACKSPACE);
    seat.type("2");
    seat.press(SDLK_RETURN);
    seat.settle();
    CHECK_THAT(seat.captions(), Contains("swings open"));
    CHECK_THAT(seat.rig.read("bo"), Contains("ada says: 9?") && !Contains("1492"));
}

TEST_CASE("a decision for the room leaves the scene in reach, and goes when anybody answers") {
    Seat seat(hall_with(R"("things": {"bell": {"name": "bell", "in": "hall"}}, "rules": [
        {"on": {"verb": "ring", "thing": "bell"}, "do": [{"decide": "Tea?", "to": "room",
         "choices": [{"say": "Yes", "do": [{"tell": "Tea it is.", "to": "room"}]}, {"say": "No"}]}]}])"),
              "");
    seat.rig.coordinator->open(Rig::caller("bo"));
    seat.rig.type("bo", "ring bell");
    seat.settle();
    CHECK(seat.find("option 2") != nullptr);
    CHECK(seat.find("thing bell") != nullptr);
    CHECK(seat.find("choice 1") == nullptr);
    if (GENERATE(false, true)) {
        seat.type("1");
    } else {
        seat.rig.type("bo", "1");
    }
    seat.settle();
    CHECK(seat.find("option 2") == nullptr);
    CHECK_THAT(seat.backlog(), Contains("Tea it is."));
}

TEST_CASE("Enter reads a long text to its end, and then puts it away") {
    std::string lines;
    for (int line = 0; line < 40; ++line) {
        lines += "Line " + std::to_string(line) + "\\n";
    }
    Seat seat(hall_with(R"("things": {"book": {"name": "book", "in": "hall", "text": ")" + lines +
                        R"("}})"),
              "");
    seat.rig.type("ada", "read book");
    seat.settle();
    CHECK(seat.find("go on") == nullptr);
    int leaves = 0;
    for (; seat.find("step back") != nullptr; ++leaves) {
        REQUIRE(leaves < 10);
        seat.press(SDLK_RETURN);
        seat.settle();
    }
    CHECK(leaves == 4);
    CHECK(seat.find("thing book") != nullptr);
}

TEST_CASE("the parts of a panel are drawn only in its close-up") {
    VaultSeat seat;
    CHECK(seat.find("thing button") == nullptr);
    seat.play("x panel");
    CHECK(seat.find("thing button") != nullptr);
    CHECK(seat.find("thing chest") == nullptr);
    seat.press(SDLK_ESCAPE);
    seat.settle();
    CHECK(seat.find("thing button") == nullptr);
}

TEST_CASE("a click that opens a close-up leaves no menu over it") {
    Seat seat(hall_with(R"("things": {"sign": {"name": "sign", "in": "hall", "text": "Keep out."}},
        "rules": [{"on": {"click": "sign"}, "do": [{"close_up": "sign"}]}])"),
              "");
    click_on(seat, "thing sign");
    seat.settle();
    CHECK(seat.find("step back") != nullptr);
    CHECK(seat.find("verb ") == nullptr);
}

TEST_CASE("a cut-scene takes no clicks, and plays to its end by itself") {
    VaultSeat seat;
    seat.play("kick machine");
    for (const char* id : {"thing", "exit", "Map", "Me"}) {
        CHECK(seat.find(id) == nullptr);
    }
    const OrderId orders = seat.rig.last_order;
    seat.click({640, 560});
    CHECK(seat.rig.last_order == orders);
    seat.type("\"Oops");
    seat.press(SDLK_RETURN);
    seat.pass_until([&] { return seat.find("skip") == nullptr; });
    seat.settle();
    CHECK_THAT(seat.backlog(), Contains("You say: Oops") && Contains("plan of the bank"));
    CHECK(seat.find("go on") == nullptr);
    CHECK(seat.find("thing machine") != nullptr);
}

TEST_CASE("a cut-scene is skipped once all have asked, and its voice stops") {
    VaultSeat seat;
    seat.rig.coordinator->open(Rig::caller("bo"));
    seat.play("kick machine");
    seat.pass_until([&] { return seat.backlog().find("bank property") != std::string::npos; });
    seat.await_sounds({"vault/voice.wav"});
    if (GENERATE(false, true)) {
        click_on(seat, "skip");
    } else {
        seat.press(SDLK_ESCAPE);
    }
    seat.tick(0);
    CHECK(seat.find("skip") == nullptr);
    CHECK(seat.find("thing machine") == nullptr);
    seat.rig.type("bo", "skip");
    seat.tick(0);
    CHECK(seat.ui.mixer.audible().empty());
    seat.settle();
    CHECK(seat.find("go on") == nullptr);
    CHECK(seat.find("thing machine") != nullptr);
}

TEST_CASE("a dialogue has a portrait on each side, and a line that is left stops its voice") {
    VaultSeat seat;
    constexpr graphical::Box right_wing{1040, 330, 100, 100};
    seat.play("talk to Mabel");
    seat.await_sounds({"vault/voice.wav"});
    const auto in_shadow = pixels_in(seat, right_wing);
    seat.type("1");
    seat.tick(0);
    seat.tick(0);
    CHECK(seat.ui.mixer.audible().empty());
    seat.settle();
    const auto lit_up = pixels_in(seat, right_wing);
    const auto blue = [](const std::vector<Uint32>& pixels) {
        return std::accumulate(pixels.begin(), pixels.end(), 0U,
                               [](Uint32 sum, Uint32 pixel) { return sum + (pixel & 0xFFU); });
    };
    CHECK(blue(lit_up) > blue(in_shadow) * 5 / 4);
}

TEST_CASE("a sound stops when it is silenced") {
    Seat seat(hall_with(R"("rules": [{"on": {"verb": "hum"}, "do": [{"sound": "voice.wav"}]},
        {"on": {"verb": "hush"}, "do": [{"silence": "voice.wav"}]}])"),
              "tests/worlds/vault");
    seat.rig.type("ada", "hum");
    seat.await_sounds({"voice.wav"});
    seat.rig.type("ada", "hush");
    seat.tick(0);
    CHECK(seat.ui.mixer.audible().empty());
}

}  // namespace
}  // namespace stanze::tests
