#include <set>
#include <utility>

#include <fmt/format.h>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World hoard(int size, const std::string& traits = "") {
    std::vector<std::string> things;
    things.reserve(static_cast<std::size_t>(size));
    for (int number = 1; number <= size; ++number) {
        things.push_back(
            fmt::format(R"("c{0}": {{"name": "coin {0}", "in": "hall"{1}}})", number, traits));
    }
    return hall_with(fmt::format(R"("things": {{{}}})", fmt::join(things, ",")));
}

TEST_CASE("a long list comes in pages that say how to see the rest") {
    Table table(hoard(450));
    CHECK_THAT(table.type("look"), Contains(R"(coin 200 and 250 more (type "look page 2").)"));
    CHECK_THAT(table.type("look page 3"),
               Catch::StartsWith("Page 3: coin 401, ") && Catch::EndsWith("coin 450."));
    CHECK(table.type("look page 4") == "There is no such page.");
    CHECK_THAT(table.play({"take all", "inventory page 2"}), Contains(R"("inventory page 3")"));
    CHECK_THAT(table.type("examine @p0 page 3", 1), Catch::EndsWith("coin 450."));
}

TEST_CASE("the pages of actions leave out no thing") {
    Table table(hoard(120));
    std::set<EntityId> offered;
    for (std::optional<Command> next = Command{"actions"}; next;) {
        table.act(*std::exchange(next, std::nullopt));
        const std::vector<Event> lists = table.events(EventKind::options);
        for (const Option& option : lists.at(0).options) {
            if (option.command.verb == "take") {
                offered.insert(option.command.thing);
            } else if (option.command.verb == "actions") {
                next = option.command;
            }
        }
    }
    CHECK(offered.size() == 120);
    CHECK_THAT(table.type("actions page 3"), Contains("take coin 120"));
}

TEST_CASE("the work of a command grows no faster than the room") {
    const std::string line = GENERATE("actions", "actions coin 7", "look", "take all", "take coins",
                                      "search", "x coin 9", "take coyn", "e. go to hall");
    const std::string traits = GENERATE("", R"(, "container": true)");
    const auto work_among = [&](int size) {
        Table table(hoard(size, traits));
        const std::size_t before = table.game().state().work();
        table.type(line);
        return table.game().state().work() - before;
    };
    INFO(line);
    CHECK(work_among(800) <= 4 * work_among(200));
}

TEST_CASE("a long line pauses, and does in steps what it would have done at once") {
    std::string walk = "e";
    for (int step = 1; step < 50; ++step) {
        walk += step % 2 == 0 ? ". e" : ". w";
    }
    const auto [line, extra] =
        GENERATE_COPY(table<std::string, std::size_t>({{walk, 49}, {"take all. drop all. i", 2}}));
    Table table(hoard(250), {}, {.yields = true});
    std::string read = table.type(line);
    std::size_t commands = table.last().extra_commands;
    int pauses = 0;
    for (; table.last().has_more; ++pauses) {
        read += '\n' + table.note(table.game().carry_on(Table::id(0)));
        commands += table.last().extra_commands;
    }
    Table at_once(hoard(250));
    CHECK(read == at_once.type(line));
    CHECK(table.facts() == at_once.facts());
    CHECK(pauses >= 3);
    CHECK(commands == extra);
}

TEST_CASE("a short line does not pause") {
    Table table(hoard(10), {}, {.yields = true});
    table.type("take all. e. drop all. look. actions");
    CHECK_FALSE(table.last().has_more);
    CHECK(table.last().extra_commands == 4);
}

TEST_CASE("the rest of a line is dropped when the player types, leaves, or is moved or reset") {
    Table table(hoard(250), {}, {.yields = true});
    table.type("take all");
    REQUIRE(table.last().has_more);
    SECTION("types") {
        table.type("time");
    }
    SECTION("leaves") {
        table.leave(0);
    }
    SECTION("is moved") {
        table.note(table.game().teleport(Table::id(0), "yard", in_english).value());
    }
    SECTION("is reset") {
        table.note(table.game().reset());
    }
    const world::Outcome rest = table.game().carry_on(Table::id(0));
    CHECK(rest.facts.empty());
    CHECK_FALSE(rest.has_more);
}

}  // namespace
}  // namespace stanze::tests
