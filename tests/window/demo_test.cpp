#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/window/pointer_and_keys.hpp"

namespace stanze::tests {
namespace {

// The targets to choose, by their ids or parts of them.
constexpr std::string_view route =
    "exit north,thing porter,verb Talk,Let me in,Carry on,exit south,exit west,thing baker,verb "
    "Ask,paddle,exit east,"
    "thing paddle,verb Use on,thing cap,thing cap,verb Wear,exit east,thing landlady,verb Talk,a "
    "light,Nothing,exit down,"
    "thing barrels,verb Search,thing cheese,verb Take,exit up,exit west,exit north,thing "
    "cheese,verb Give to,thing porter,"
    "exit north,exit west,thing net,verb Take,thing net,verb Use on,thing paddle,exit east,thing "
    "pip,verb Ask,treadwheel,"
    "exit east,thing sundial,verb Search,thing key,verb Take,thing sluice-gate,verb Open,exit "
    "north,"
    "Map,room store,thing chest,verb Open,thing bellows,verb Take,"
    "Map,room inn,thing landlady,verb Ask,tea towel,The Moon,exit west,exit west,thing baker,verb "
    "Ask,Professor,exit east,"
    "exit south,thing long-net,verb Use on,thing pond,exit east,thing professor,verb "
    "Ask,notebook,would like to know,"
    "Map,room yard,exit north,thing crank,verb Use on,thing winch,exit up,thing bellows,verb Use "
    "on,thing cloud,"
    "Map,room cistern,thing moon,verb Polish,thing notebook,verb Use on,thing moon,"
    "Map,room lodge,thing porter,verb Ask,winch,Map,room stair,exit up,thing lever,verb Pull";

TEST_CASE("the demo is won with the mouse alone, and with the keys alone") {
    const auto choose = GENERATE(&click_on, &tab_to);
    Seat seat(demo(), demo_folder);
    const auto read_on = [&] {
        for (seat.settle(); seat.find("go on") != nullptr; seat.settle()) {
            choose(seat, "go on");
        }
    };
    for (const std::string_view step : text::split(route, ',')) {
        read_on();
        INFO(
            step << " after "
                 << seat.backlog().substr(std::max<std::size_t>(seat.backlog().size(), 600) - 600));
        REQUIRE(seat.find(std::string(step)) != nullptr);
        choose(seat, std::string(step));
    }
    read_on();
    CHECK_THAT(seat.backlog(), Catch::Contains("You have won") && !Catch::Contains("The file"));
}

}  // namespace
}  // namespace stanze::tests
