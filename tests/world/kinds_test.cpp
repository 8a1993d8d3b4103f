#include <set>

#include <fmt/format.h>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/file/shape.hpp"
#include "world/model/footprint.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/route.hpp"
#include "world/rules/effects.hpp"

namespace stanze::tests {
namespace {

// The loader lists the keys that it knows when it meets one that it does not.
std::set<std::string> keys_that_are_read(const std::string& pattern, const std::string& key) {
    const std::string form = fmt::format(R"({{"{}": "x", "qqqqqqqq": 0}})", key);
    const std::string source =
        R"({"rules": [{"id": "r", )" + text::filled(pattern, "FORM", form) + "}]}";
    std::set<std::string> keys;
    for (const auto& [place, message] : world::read_world(source).faults) {
        if (message.starts_with(R"("qqqqqqqq" is not a key)")) {
            const std::string list = message.substr(message.rfind(':') + 1);
            for (const std::string_view known : text::split(list, ',')) {
                keys.emplace(known.substr(1, known.size() - (known.ends_with('.') ? 2 : 1)));
            }
        }
    }
    return keys;
}

TEST_CASE("the loader and the schema have the same forms, with the same keys") {
    const auto [what, pattern] =
        GENERATE(table<std::string, std::string>({{"trigger", R"("on": FORM)"},
                                                  {"condition", R"("if": [FORM])"},
                                                  {"effect", R"("do": [FORM])"}}));
    for (const world::Shape* form : world::shape_named(what).parts) {
        std::set<std::string> declared;
        for (const world::Shape::Property& property : form->properties) {
            declared.insert(property.key);
        }
        CAPTURE(what, form->leading_key());
        CHECK(keys_that_are_read(pattern, form->leading_key()) == declared);
    }
}

TEST_CASE("everything.json has every kind of effect, and each that changes the game says so") {
    const world::World whole = world_from(text_of_file("tests/worlds/everything.json"));
    std::set<std::size_t> kinds;
    for (const world::Effect& effect : whole.code) {
        kinds.insert(effect.index());
        const world::Writes writes = world::writes_of(effect);
        if (writes.jumps_to != world::Script::empty || writes.enters_node != world::Symbol::empty) {
            continue;
        }
        world::World alone = whole;
        const world::Script script{world::index_of(alone.code.size())};
        alone.code.insert(alone.code.end(), {effect, world::effect::Stop{}});
        world::State state = world::proof::gather_players(alone, 1).state;
        world::Turn turn(state, *state.present_players().begin());
        world::run_script(turn, script);
        world::Footprint footprint(alone);
        footprint.add(script);
        for (const auto& [cell, before] : turn.changes()) {
            CAPTURE(effect.index(), cell.aspect);
            CHECK((footprint.changes_something || world::is_for_show(cell.aspect) ||
                   cell.aspect == world::Aspect::waiting ||
                   writes.runs_rule != world::Symbol::empty));
        }
    }
    CHECK(kinds.size() == std::variant_size_v<world::Effect>);
}

}  // namespace
}  // namespace stanze::tests
