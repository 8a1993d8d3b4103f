#include "world/verbs/verbs.hpp"

#include <set>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/model/verb_words.hpp"
#include "world/proof/route.hpp"
#include "world/state/sight.hpp"

namespace stanze::tests {
namespace {

using world::Verb;

TEST_CASE("a row that leaves out its moves or its permission does not compile") {
    STATIC_REQUIRE(!std::is_default_constructible_v<decltype(Verb::moves)>);
    STATIC_REQUIRE(!std::is_default_constructible_v<decltype(Verb::npcs_may)>);
    STATIC_REQUIRE(!std::is_default_constructible_v<decltype(Verb::perform)>);
}

TEST_CASE("no word belongs to two verbs") {
    for (const auto& [words, meanings] : world::verb_words_of(in_english).all()) {
        CAPTURE(words);
        CHECK(meanings.size() == 1);
        CHECK(world::verb_named(meanings.front().verb) == world::find_verb(words));
    }
}

// It returns whether the verb's own behaviour changes anything that the proof follows.
bool changes_the_game(world::State& state, world::Ref player, const world::Action& action) {
    using enum world::Aspect;
    world::Turn turn(state, player);
    const bool works = world::find_verb(action.verb)->perform(turn, action).has_value();
    const bool changes = std::ranges::any_of(turn.changes(), [](const world::Turn::Change& change) {
        return !world::is_one_of<hints, offered, wanted, terms, close_up>(change.cell.aspect);
    });
    turn.take_back();
    return works && changes;
}

TEST_CASE("a verb that gives the proof no moves changes nothing") {
    const world::World loaded = world_from(
        text_of_file(GENERATE("tests/worlds/mill.json", "tests/worlds/everything.json")));
    world::State state = world::proof::gather_players(loaded, 1).state;
    const world::Ref player = *state.present_players().begin();
    std::set<std::string_view> changing;
    for (std::size_t index = loaded.room_count; index < loaded.entities.size(); ++index) {
        const world::Ref thing = world::ref_at(index);
        for (const world::Ref place : {state.place_of(player), player}) {
            world::Turn setting(state, player);
            setting.move(thing, place);
            for (const Verb& verb : world::verbs()) {
                for (const world::Ref target : world::all_in_sight(state, player)) {
                    if (changes_the_game(state, player, {std::string(verb.name), thing, target})) {
                        changing.insert(verb.name);
                    }
                }
            }
            setting.take_back();
        }
    }
    CHECK(changing.contains("take"));
    for (const std::string_view name : changing) {
        const world::Moves& moves = world::find_verb(name)->moves;
        CAPTURE(name);
        CHECK(
            (moves.with_each != nullptr || moves.add_for != nullptr || moves.add_once != nullptr));
    }
}

}  // namespace
}  // namespace stanze::tests
