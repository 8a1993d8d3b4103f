#include "frontends/graphical/play/notices.hpp"

#include "tests/support/catch.hpp"
#include "tests/window/seat.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using namespace graphical;
using Catch::Contains;

// ada carries the pin, and bo the cup.
struct TradersSeat : Seat {
    TradersSeat()
        : Seat(hall_with(R"("things": {"pin": {"name": "pin", "in": "hall"},
                   "cup": {"name": "cup", "in": "hall"}})"),
               "") {
        rig.coordinator->open(Rig::caller("bo"));
        rig.type("ada", "take pin");
        rig.type("bo", "take cup");
        rig.send("bo", Command{.verb = "go", .to = Point{150, 570}});
        settle();
    }

    void tap(std::initializer_list<std::string> ids) {
        for (const std::string& id : ids) {
            settle();
            INFO(id << " after " << backlog());
            REQUIRE(find(id) != nullptr);
            click(find(id)->box.middle());
        }
        settle();
    }

    std::string bo() const { return "thing " + mirror.view().scene.people.at(1).id.value; }

    void let_twenty_come_and_go() {
        for (int number = 0; number < 20; ++number) {
            const std::string name = "guest" + std::to_string(number);
            rig.coordinator->open(Rig::caller(name));
            rig.type(name, "quit");
            tick(0.05);
        }
    }

    void tell(const Event& event) { screen.receive({.events = {event}}); }
};

TEST_CASE("a trade is offered and withdrawn with the mouse alone") {
    TradersSeat seat;
    SECTION("from the other player") {
        seat.tap({seat.bo(), "verb Trade", "Offer pin to bo"});
    }
    SECTION("from the thing") {
        seat.tap({"thing pin", "verb Offer to", seat.bo()});
    }
    seat.tap({"Offer pin for cup"});
    CHECK_THAT(seat.rig.read("bo"), Contains("ada offers you the pin for the cup."));
    seat.tap({": Withdraw"});
    CHECK_THAT(seat.rig.read("bo"), Contains("ada withdraws the offer."));
    CHECK(seat.screen.notices().empty());
}

TEST_CASE("an offer stays until it is answered or lapses") {
    TradersSeat seat;
    seat.rig.type("bo", "offer cup for pin");
    seat.tick(0.1);
    CHECK(seat.find(": Accept") == nullptr);
    seat.let_twenty_come_and_go();
    seat.tick(600);
    REQUIRE(seat.find(": Accept") != nullptr);
    SECTION("accepted") {
        seat.tap({": Accept"});
        CHECK(seat.mirror.view().inventory.at(0).id == EntityId{"cup"});
    }
    SECTION("lapsed") {
        seat.rig.type("bo", "east");
        seat.settle();
        CHECK_THAT(seat.backlog(), Contains("The offer from bo has lapsed."));
    }
    CHECK(seat.find(": Accept") == nullptr);
}

TEST_CASE("a whisper needs only its words, and stays until it is answered") {
    TradersSeat seat;
    seat.tap({seat.bo(), "verb Whisper"});
    seat.type("1 secret");
    seat.press(SDLK_RETURN);
    seat.settle();
    CHECK_THAT(seat.rig.read("bo"), Contains("ada whispers to you: 1 secret"));
    CHECK(seat.screen.notices().empty());
    seat.rig.type("bo", "@ada which?");
    seat.rig.type("bo", "@ada tell me");
    seat.tick(600);
    REQUIRE(seat.screen.notices().size() == 1);
    CHECK_THAT(seat.screen.notices()[0].text, Contains("which?") && Contains("tell me"));
    seat.tap({": Reply"});
    seat.type("later");
    seat.tap({"send"});
    CHECK_THAT(seat.rig.read("bo"), Contains("ada whispers to you: later"));
    CHECK(seat.screen.notices().empty());
}

TEST_CASE("hints and invitations wait in any number, and the keys reach them all") {
    TradersSeat seat;
    for (int number = 0; number < 8; ++number) {
        seat.tell({.kind = EventKind::notice,
                   .text = "Hint: " + std::to_string(number),
                   .cue = number == 0 ? cues::announcement : cues::hint});
    }
    seat.tell({.kind = EventKind::notice,
               .text = "Come!",
               .options = {{"Join", {"say", {}, {}, "", "Yes"}}}});
    seat.tick(600);
    CHECK(seat.find("more notices") != nullptr);
    seat.tap({": Join"});
    CHECK_THAT(seat.rig.read("bo"), Contains("ada says: Yes"));
    seat.press(SDLK_F10);
    for (std::size_t left = 8; left > 0; --left) {
        seat.settle();
        REQUIRE(seat.screen.notices().size() == left);
        seat.press(SDLK_RETURN);
    }
    CHECK(seat.screen.notices().empty());
}

TEST_CASE("what others do never pushes off the answer to one's own command") {
    TradersSeat seat;
    seat.rig.type("ada", "take moon");
    seat.tick(0.05);
    const std::string answer = seat.screen.captions().back();
    CHECK_THAT(answer, Contains("moon"));
    seat.let_twenty_come_and_go();
    for (int number = 0; number < 10; ++number) {
        seat.tell(notice("Somebody joins the party."));
        seat.tell({.text = "Somebody sets off a rule."});
    }
    seat.tick(0.05);
    CHECK(std::ranges::count(seat.screen.captions(), answer) == 1);
    CHECK_THAT(seat.backlog(), Contains("guest19 arrives."));
}

TEST_CASE("the scene is dimmed while the game is paused") {
    TradersSeat seat;
    const auto corner = [&](bool is_paused) {
        const Update update{.standing = Standing{.name = "ada", .paused = is_paused}};
        REQUIRE(seat.mirror.apply(update));
        seat.screen.receive(update);
        seat.settle();
        return row_of(*seat.surface, 2)[2];
    };
    const auto usual = corner(false);
    CHECK(corner(true) != usual);
    CHECK(corner(false) == usual);
}

TEST_CASE("People has the link only where there is one, and only an owner can let phones in") {
    TradersSeat seat;
    const Invitation invitation{"world.localhost",
                                Invitation::Server{"localhost", {"127.0.0.1", 1}}};
    const auto connect = [&](const Update& update) {
        REQUIRE(seat.mirror.apply(update));
        seat.screen.set_connection({.link = agents::browser_link_of(seat.mirror, invitation)});
        seat.settle();
    };
    seat.tap({"People"});
    connect({});
    CHECK(seat.find("copy the link") == nullptr);
    connect({.web = WebAddress{"http://127.0.0.1:2/", "machine"}});
    CHECK(seat.find("copy the link") != nullptr);
    CHECK(seat.find("phones") == nullptr);
    CHECK(seat.find("enlarge the code") == nullptr);
    CHECK_FALSE(agents::browser_link_of(seat.mirror, {"world.example.test"}));
    connect({.standing = Standing{.name = "ada", .rank = "owner"}});
    CHECK(seat.find("phones") != nullptr);
    connect({.web = WebAddress{"https://example.test/", "internet"}});
    CHECK(seat.find("phones") == nullptr);
    CHECK(seat.find("enlarge the code") != nullptr);
}

}  // namespace
}  // namespace stanze::tests
