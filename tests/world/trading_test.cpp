#include <fmt/core.h>

#include "schema/protocol/offers.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

// p0 carries the egg and the pin, p1 the coin and a shut box, and p2 the cup.
struct Stall : Table {
    Stall() : Table(market_place()) {
        type("take coin and box", 1);
        type("take cup", 2);
        type("take egg and pin");
    }

    static world::World market_place() {
        return hall_with(R"("things": {"egg": {"name": "egg", "in": "hall"},
            "pin": {"name": "pin", "in": "hall"}, "coin": {"name": "coin", "in": "hall"},
            "cup": {"name": "cup", "in": "hall"}, "gem": {"name": "gem", "in": "box"},
            "box": {"name": "box", "in": "hall", "container": true, "open": false}})");
    }
};

std::vector<Event> told_to(const Table& table, int player, const std::string& cue) {
    std::vector<Event> events;
    for (const world::Notification& notification : table.last().notifications) {
        for (const auto& [listener, text, is_told] : notification.personal) {
            if (is_told && listener == Table::id(player) && notification.event.cue == cue) {
                events.push_back(notification.event);
            }
        }
    }
    return events;
}

std::vector<Option> options_in(const Table& table) {
    return table.events(EventKind::options).at(0).options;
}

MenuItem item_about(Table& table, const EntityId& thing, const std::string& label) {
    table.act(Command{"actions", thing});
    const std::vector<MenuItem> menu = table.events(EventKind::options).at(0).menu;
    const auto item = std::ranges::find(menu, label, &MenuItem::label);
    return item == menu.end() ? MenuItem{} : *item;
}

TEST_CASE("another player's menu has a whisper that needs only its words") {
    Stall table;
    MenuItem whisper = item_about(table, Table::id(1), "Whisper…");
    CHECK(whisper.asks == "Whisper to p1");
    whisper.command.text = "psst. go east";
    table.act(whisper.command);
    CHECK(table.read_by(1) == "p0 whispers to you: psst. go east");
    CHECK(table.read_by(2).empty());
    CHECK(item_about(table, Table::id(0), "Whisper…") == MenuItem{});
    CHECK_THAT(table.type("actions"), !Contains("whisper") && !Contains("offer"));
}

TEST_CASE("a trade is made from menus alone, among what can be seen") {
    Stall table;
    CHECK(table.act(item_about(table, Table::id(1), "Trade…").command) ==
          "What will you offer p1?\noffer egg to p1\noffer pin to p1");
    const Option egg = options_in(table).at(0);
    const std::string wishes = table.act(egg.command);
    CHECK_THAT(wishes, Contains("for coin") && Contains("for box") && !Contains("gem"));
    CHECK(table.type(egg.text) == wishes);
    const std::vector<Option> options = options_in(table);
    table.act(std::ranges::find(options, "Offer egg for coin", &Option::text)->command);
    const Event offer = told_to(table, 1, cues::offer).at(0);
    CHECK(offer.words == "p0 offers you the egg for the coin.");
    table.act(offer.options.at(0).command, 1);
    CHECK(told_to(table, 0, cues::offer_over).at(0).actor == Table::id(0));
    CHECK(told_to(table, 1, cues::offer_over).size() == 1);
    CHECK_THAT(table.type("i"), Contains("coin") && !Contains("egg"));
}

TEST_CASE("a trade that cannot begin says why") {
    Stall table;
    table.type("drop cup", 2);
    CHECK_THAT(table.type("trade with p2"), Contains("You see nothing that p2 could trade"));
    CHECK(table.type("trade with p0", 2) == "You carry nothing that you could trade.");
    CHECK(table.type("withdraw offer") == "No offer stands.");
    table.type("east");
    CHECK(item_about(table, {"egg"}, "Offer to…") == MenuItem{});
}

TEST_CASE("a long inventory is offered a page at a time") {
    std::string things = R"("things": {"cup": {"name": "cup", "in": "hall"})";
    for (int number = 0; number < 45; ++number) {
        things += fmt::format(R"(, "b{0}": {{"name": "bead b{0}", "in": "hall"}})", number);
    }
    Table table(hall_with(things + '}'));
    table.type("take cup", 1);
    table.play({"take all", "trade with p1"});
    for (int page = 1; page < 3; ++page) {
        REQUIRE(options_in(table).size() == 21);
        table.act(options_in(table).back().command);
    }
    CHECK(options_in(table).size() == 5);
    CHECK(table.type("trade with p1 page 4") == "The last page is 3.");
}

TEST_CASE("both sides learn that an offer has ended, however it ends") {
    const auto [player, line, news] = GENERATE(
        std::tuple(1, "decline", "You turn down"), std::tuple(0, "withdraw offer", "p0 withdraws"),
        std::tuple(0, "offer egg for cup", "p0 withdraws"), std::tuple(0, "east", "has lapsed"),
        std::tuple(1, "east", "has lapsed"), std::tuple(0, "drop egg", "has lapsed"),
        std::tuple(1, "give coin to p2", "has lapsed"));
    Stall table;
    table.type("offer egg for coin");
    table.type(line, player);
    CHECK_THAT(table.read_by(1), Contains(news));
    CHECK_FALSE(told_to(table, 0, cues::offer_over).empty());
    CHECK_FALSE(told_to(table, 1, cues::offer_over).empty());
    CHECK(table.type("accept", 1) == "No offer stands.");
}

TEST_CASE("an offer that a third player spoils lapses within a second") {
    Table table(hall_with(R"("things": {"egg": {"name": "egg", "in": "hall"},
        "coin": {"name": "coin", "in": "hall"}, "bell": {"name": "bell", "in": "hall"}},
        "rules": [{"on": {"verb": "ring", "thing": "bell"}, "do": [{"remove": "egg"}]}])"));
    table.type("take coin", 1);
    table.play({"take egg", "offer egg for coin"});
    table.type("ring bell", 2);
    CHECK(table.let_pass(1) == "Your offer to p1 has lapsed.");
}

TEST_CASE("an offer is shown again when both sides are back") {
    const int absent = GENERATE(0, 1);
    Stall table;
    table.type("offer egg for coin");
    table.note(table.game().leave(Table::id(absent)));
    CHECK(told_to(table, 1 - absent, cues::offer_over).size() == 1);
    table.enter(absent);
    CHECK(told_to(table, 0, cues::offer).size() == 1);
    CHECK_THAT(table.act(told_to(table, 1, cues::offer).at(0).options.at(0).command, 1),
               Contains("You give the coin"));
}

TEST_CASE("a tap accepts only the offer that it was shown with") {
    Stall table;
    table.type("offer egg for coin");
    const Command stale = told_to(table, 1, cues::offer).at(0).options.at(0).command;
    table.play({"withdraw offer", "offer pin for coin"});
    const Command fresh = told_to(table, 1, cues::offer).at(0).options.at(0).command;
    table.type("offer cup for coin", 2);
    SECTION("an earlier one") {
        CHECK_THAT(table.act(stale, 1), Contains("nothing was traded"));
    }
    SECTION("the latest, beside another player's") {
        CHECK_THAT(table.act(fresh, 1), Contains("You give the coin to p0."));
        CHECK(table.read_by(2).ends_with("Your offer to p1 has lapsed."));
    }
}

}  // namespace
}  // namespace stanze::tests
