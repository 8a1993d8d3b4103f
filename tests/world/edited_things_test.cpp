#include <string>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

namespace stanze::tests {
namespace {

TEST_CASE("A state follows its renaming, as does a rule that asks about it") {
    const auto world_with = [](const std::string& state, const std::string& keys) {
        return hall_with(text::filled(keys + R"(
            "things": {"pump": {"name": "pump", "in": "hall",
                                "states": {"ID": {"description": "It hums."}}}},
            "rules": [{"on": {"verb": "prime"}, "do": [{"state": "pump", "to": "ID"}]},
                      {"on": {"verb": "listen"}, "if": [{"state": "pump", "is": "ID"}, {"in": "hall"}],
                       "once": true, "do": [{"tell": "A hum."}]}])",
                                      "ID", state));
    };
    Table first(world_with("on", ""));
    CHECK(has_text(first.play({"prime", "listen"}), "A hum."));
    Table table = reopened_in(
        first,
        world_with("busy",
                   R"("renamed": [{"kind": "state", "of": "pump", "from": "on", "to": "busy"}],)"));
    CHECK(has_text(table.type("x pump"), "It hums."));
    CHECK(!has_text(table.type("listen"), "A hum."));
    CHECK(!has_text(reopened_in(first, world_with("busy", "")).type("x pump"), "It hums."));
}

TEST_CASE("Whoever has a thing that becomes counted has one of them") {
    Table first(hall_with(R"("things": {"coin": {"name": "coin", "in": "hall"}})"));
    first.type("take coin");
    Table table = reopened_in(
        first, hall_with(R"("things": {"coin": {"name": "coin", "in": "hall", "count": 5}})"));
    const world::State& state = table.game().state();
    const auto amount_of = [&](const EntityId& holder) {
        return state.peek(
            {world::Aspect::amount, state.find(holder), world::index_of(state.find({"coin"}))});
    };
    CHECK(amount_of(Table::id(0)) == 1);
    CHECK(amount_of({"hall"}) == 4);
}

}  // namespace
}  // namespace stanze::tests
