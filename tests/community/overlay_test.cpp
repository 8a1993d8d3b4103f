#include "tests/community/club.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

struct Strongroom : WorldClub {
    Strongroom()
        : WorldClub(world_from(R"({"format": 1, "title": "T", "start": "hall",
            "players": {"min": 1, "max": 2}, "rooms": {"hall": {"name": "Hall"}},
            "timers": {"fuse": {"seconds": 60, "running": true}},
            "gauges": {"fuse": {"timer": "fuse"}},
            "things": {"safe": {"name": "safe", "in": "hall", "fixed": true}},
            "rules": [{"on": {"verb": "dial", "thing": "safe", "answer": ["1492"]},
                       "do": [{"tell": "It opens."}], "else": "No."},
                      {"on": {"verb": "wind"}, "do": [{"start": "fuse"}]}]})")) {
        for (const char* name : {"ada", "bo", "cy"}) {
            open(name);
        }
        play("crew", {"ada", "bo", "cy"});
    }

    GaugeView countdown(const std::string& name) {
        return shown.at(name).mirror.overlay().gauges.at(0);
    }
};

TEST_CASE_METHOD(Strongroom, "a spectator sees what a code brings about, but not the code") {
    as("cy", "follow bo");
    forget();
    for (const char* line : {"dial 1492 on the sofa", "dial safe", "1492", "dial 1492"}) {
        as("bo", line);
    }
    CHECK_THAT(read("cy"), Contains("It opens.") && !Contains("1492"));
    CHECK_THAT(read("ada"), !Contains("1492"));
}

TEST_CASE_METHOD(Strongroom, "a countdown stands still in a pause, for spectators too") {
    CHECK(countdown("cy").running);
    console("pause");
    CHECK_FALSE(countdown("ada").running);
    CHECK_FALSE(countdown("cy").running);
    console("resume");
    CHECK(countdown("ada").running);
}

}  // namespace
}  // namespace stanze::tests
