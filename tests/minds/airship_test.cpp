#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

constexpr auto crew =
    std::to_array<const char*>({"ottoline", "mara", "juno", "bram", "isidore", "dov", "sabe"});

// It plays only by what a captain can type.
struct Captain {
    explicit Captain(unsigned seed)
        : stay(world_from(text_of_file("examples/airship/world.json")), seed) {}

    void ashore(const std::string& lines) {
        stay.type("aft then ashore");
        stay.type(lines);
        stay.type("aboard then fore");
    }

    std::string tell_mr_pounce(const std::string& words) {
        stay.type("aft then ashore then talk to pounce");
        const auto& options = stay.events().back().options;
        const auto choice = std::ranges::find_if(
            options, [&](const Option& option) { return option.text.starts_with(words); });
        REQUIRE(choice != options.end());
        const std::string answer = stay.type(std::string(choice->command.text));
        stay.type("aboard then fore");
        return answer;
    }

    // Calls the watcher every quarter of an hour.
    void sail_to(const std::string& port, const std::function<void()>& watch) {
        if (stay.number("stores") < 8) {
            ashore("buy stores then again");
        }
        for (int quarters = 0; stay.text("ship") != "docked" || stay.text("place") != port;
             ++quarters) {
            REQUIRE(quarters < 4 * 36);
            if (stay.text("ship") == "docked" && quarters % 8 == 0) {
                stay.type("Ottoline, set course for " + port);
            }
            stay.pass_hours(0.25);
            watch();
        }
    }

    Stay stay;
};

// The longest time for which something was so.
struct Spell {
    void note(bool is_so) { longest = std::max(longest, hours = is_so ? hours + 0.25 : 0); }

    double hours = 0;
    double longest = 0;
};

struct Diary {
    void note(Stay& stay, const std::string& who) {
        const MindState state = stay.mind(who);
        const std::string now = stay.room_of(who) + stay.doing(who);
        starving.note(amount_of(state.feelings.needs, "food") > 95);
        exhausted.note(amount_of(state.feelings.needs, "rest") > 95);
        stuck.note(std::exchange(last, now) == now);
        elated.note(state.feelings.mood > 45);
        miserable.note(state.feelings.mood < -45);
        hours[stay.doing(who)] += 0.25;
        moods.push_back(state.feelings.mood);
    }

    Spell starving;
    Spell exhausted;
    Spell stuck;
    Spell elated;
    Spell miserable;
    std::map<std::string, double> hours;
    std::vector<double> moods;
    std::string last;
};

TEST_CASE("the crew live through thirty days") {
    Captain captain(GENERATE(1U, 2U));
    Stay& stay = captain.stay;
    std::map<std::string, Diary> diaries;
    Spell unarmed;
    double hours = 0;
    double hours_engaged = 0;
    const auto watch = [&] {
        hours += 0.25;
        bool is_manned = false;
        for (const char* who : crew) {
            diaries[who].note(stay, who);
            is_manned = is_manned || stay.doing(who).ends_with("-gun");
        }
        hours_engaged += stay.text("ship") == "engaged" ? 0.25 : 0;
        unarmed.note(stay.text("ship") == "engaged" && !is_manned);
    };
    const auto epoch = stay.mind("mara").epoch;
    while (hours < 30 * 24) {
        for (const char* port : {"Marrowfen", "Saffron Reach", "Highfrost", "Tollgate Spire"}) {
            captain.sail_to(port, watch);
            for (int quarters = 0; quarters < 4 * 5; ++quarters) {
                stay.pass_hours(0.25);
                watch();
            }
        }
    }
    CHECK(stay.mind("mara").epoch == epoch);  // She was never sunk.
    CHECK(hours_engaged > 10);
    CHECK(unarmed.longest <= 0.25);
    for (auto& [who, diary] : diaries) {
        INFO(who);
        CHECK(diary.starving.longest <= 3);  // As long as a fight can last.
        CHECK(diary.exhausted.longest <= 4);
        CHECK(diary.stuck.longest < 12);
        CHECK(diary.elated.longest < 12);
        CHECK(diary.miserable.longest < 12);
        const auto last_week = std::span(diary.moods).last(std::size_t{7} * 24 * 4);
        CHECK(std::abs(std::accumulate(last_week.begin(), last_week.end(), 0.0) /
                       static_cast<double>(last_week.size())) < 30);
        CHECK(diary.hours["sleep"] / hours * 24 == Approx(6.5).margin(3));
    }
    const auto hours_at = [&](const char* who, std::initializer_list<const char*> activities) {
        return std::accumulate(
            activities.begin(), activities.end(), 0.0,
            [&](double sum, const char* activity) { return sum + diaries[who].hours[activity]; });
    };
    CHECK(hours_at("juno", {"darts", "squeeze"}) >
          20 + (3 * hours_at("isidore", {"darts", "squeeze"})));
    CHECK(hours_at("isidore", {"read", "write-log"}) >
          20 + (3 * hours_at("juno", {"read", "write-log"})));
    CHECK(hours_at("bram", {"pigeons"}) > 20 + (3 * hours_at("dov", {"pigeons"})));
}

TEST_CASE("the airship can be won by orders alone, and pirates keep away from port") {
    Captain captain(GENERATE(1U, 2U, 3U));
    Stay& stay = captain.stay;
    for (const char* port : {"Marrowfen", "Saffron Reach", "Highfrost", "Tollgate Spire"}) {
        captain.tell_mr_pounce("I'll carry");
        captain.sail_to(port, [&] {
            const std::string ship = stay.text("ship");
            CHECK((ship == "docked" || ship == "cruising" ||
                   std::min(stay.number("out"), stay.number("left")) >= 3));
        });
        stay.type("Bram, unload the cargo");
        REQUIRE(stay.within_hours(4, [&] { return stay.text("cargo") == "none"; }));
    }
    CHECK_THAT(stay.type("journal"), Contains("[x] Carry the bell to Tollgate Spire"));
    CHECK_THAT(captain.tell_mr_pounce("Here are your 400"), Contains("You have won"));
}

TEST_CASE("orders are understood as people put them") {
    const auto [line, said] = GENERATE(table<std::string, std::string>(
        {{"Ottoline, set course to Marrowfen", "Ottoline, set course for Marrowfen"},
         {"Ottoline, go to Marrowfen", "Ottoline, set course for Marrowfen"},
         {"set course for Marrowfen", ", set course for Marrowfen"},
         {"Mara, go to sleep", "Mara, get some sleep"},
         {"Mara, could you scrub the deck?", "Mara, scrub the deck"},
         {"Mara, stop scrubbing the deck", "Mara, carry on"},
         {"Mara, stay in the hold", "Mara, go to the"},
         {"Mara, report. Dov, go scrub the deck", "Dov, scrub the deck"}}));
    CHECK_THAT(Captain(1).stay.type(line), Contains(said));
}

TEST_CASE("a hand who is hired in port wakes up and joins the crew") {
    Captain captain(1);
    Stay& stay = captain.stay;
    CHECK_THAT(stay.type("crew"), !Contains("Fen"));
    CHECK(stay.mind("fen").pursuit.empty());
    captain.ashore("in then talk to fen then 1 then out");
    CHECK_THAT(stay.type("crew"), Contains("Fen (evening shift; repairs"));
    CHECK(stay.within_hours(12, [&] { return stay.doing("fen") == "scrub"; }));
}

TEST_CASE("the ship can run from a pirate") {
    Captain captain(1);
    Stay& stay = captain.stay;
    int escapes = 0;
    std::string before;
    for (const char* port : {"Saffron Reach", "Highfrost", "Saffron Reach", "Highfrost"}) {
        captain.sail_to(port, [&] {
            const std::string ship = stay.text("ship");
            if (ship == "pursued" && before != ship) {
                stay.type("Ottoline, run for it");
            }
            escapes += std::exchange(before, ship) == "fleeing" && ship == "cruising" ? 1 : 0;
        });
    }
    CHECK(escapes > 0);
}

}  // namespace
}  // namespace stanze::tests
