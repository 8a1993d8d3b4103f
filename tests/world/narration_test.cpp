#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "schema/language/pack.hpp"
#include "tests/world/table.hpp"
#include "world/model/names.hpp"
#include "world/translation/translations.hpp"
#include "world/verbs/verbs.hpp"
#include "world/view/presentation.hpp"
#include "world/view/stock_art.hpp"
#include "world/words/naming.hpp"

namespace stanze::tests {
namespace {

using Catch::Matchers::Contains;

Language readers_of(std::string_view code) {
    return Language::of_locale(code).value_or(in_english);
}

std::string source_in(std::string_view code, std::string_view keys) {
    return fmt::format(R"({{"format": 1, "title": "T", "language": "{}", "start": "a", {}}})", code,
                       keys);
}

// All its players read one language, which need not be the world's.
struct NarratedTable : Table {
    NarratedTable(std::string_view written_in, std::string_view read_in, std::string_view keys)
        : Table(world_from(source_in(written_in, keys))) {
        game().set_languages({readers_of(read_in)});
    }

    // Returns what the actor and an onlooker read.
    std::string both(const Input& input) {
        const std::string own = act(input);
        return own + " | " + read_by(1);
    }
};

constexpr std::string_view accented_verbs = R"("rooms": {"a": {"name": "Sala"}},
    "things": {"nota": {"name": "nota", "in": "a"}},
    "rules": [{"on": {"verb": "añadir azúcar"}, "do": [{"set": "a"}]},
              {"on": {"verb": "doblar", "thing": "nota"}, "do": [{"set": "b"}]},
              {"on": {"verb": "feliz año"}, "do": [{"set": "c"}]}])";

}  // namespace

TEST_CASE("an author's verb keeps its accents, and never gets another language's endings") {
    NarratedTable unmarked("en", "en", accented_verbs);
    CHECK(unmarked.both(Line{"añadir azúcar"}) ==
          R"(You try "añadir azúcar". | p0 tries "añadir azúcar".)");
    CHECK_THAT(unmarked.both(Line{"doblar nota"}), Contains(R"(p0 tries "doblar" on the nota.)"));

    NarratedTable spanish("es", "es", accented_verbs);
    CHECK(spanish.both(Line{"anadir azucar"}) == "Añades azúcar. | p0 añade azúcar.");
    CHECK(spanish.both(Line{"doblar nota"}) == "Doblas la nota. | p0 dobla la nota.");
    CHECK_THAT(spanish.both(Line{"feliz año"}), Contains("p0 prueba con «feliz año»."));

    NarratedTable german("es", "de", accented_verbs);
    CHECK(german.type("doblar nota") == "Du probierst „doblar“ an nota aus.");
    CHECK(german.act(Command{"take", {"nota"}}) == "Du nimmst nota.");
}

TEST_CASE("Spanish deeds agree with what they name") {
    NarratedTable table("es", "es", R"(
        "rooms": {"a": {"name": "la cocina", "exits": {"norte": "b"}},
                  "b": {"name": "Patio", "exits": {"sur": "a"}}},
        "things": {"arca": {"name": "el arca", "in": "a", "container": true, "open": false},
                   "botas": {"name": "las botas", "in": "a", "wearable": true},
                   "moneda": {"name": "moneda de oro", "in": "a", "count": 3}},
        "characters": {"leon": {"name": "león", "in": "a", "health": 50}})");
    CHECK_THAT(table.type("look"), Contains("Cocina\nSalidas: norte.\n"
                                            "Objetos: arca (cerrada), botas, 3 monedas de oro."));
    CHECK(table.act(Command{"close", {"arca"}}) == "El arca ya está cerrada.");
    CHECK_THAT(table.act(Command{"wear", {"botas"}}), Contains("Te pones las botas."));
    CHECK(table.act(Command{"wear", {"botas"}}) == "Ya llevas puestas las botas.");
    CHECK(table.act(Command{"drop", {"moneda"}}) == "No tienes monedas de oro.");
    CHECK_THAT(table.act(Command{"attack", {"leon"}}),
               Contains("Atacas al león.\nLa salud del león"));
    CHECK_THAT(table.both(Command{"give", {"botas"}, Table::id(1)}),
               Contains("Le das las botas a p1.") && Contains("p0 te da las botas."));
    table.act(Command{.verb = "go", .direction = "norte"});
    CHECK(table.read_by(1) == "p0 se va hacia el norte.");
}

TEST_CASE("German deeds put each name in its case, and the particle last") {
    NarratedTable table("de", "de", R"(
        "rooms": {"a": {"name": "die große Halle"}},
        "things": {"key": {"name": "der rostige Schlüssel", "in": "a", "wording": {"drop": "Weg mit {thing}!"}},
                   "box": {"name": "Kästchen", "in": "a", "container": true},
                   "bank": {"name": "Bank", "in": "a", "fixed": true}},
        "characters": {"lion": {"name": "Löwe", "in": "a"}},
        "rules": [{"on": {"verb": "zuwinken", "thing": "lion"}, "do": [{"set": "a"}]},
                  {"on": {"verb": "sich lehnen an", "thing": "bank"}, "do": [{"set": "b"}]}])");
    CHECK_THAT(table.type("look"), Contains("Große Halle\n") && Contains("rostiger Schlüssel,"));
    CHECK(table.act(Command{"take", {"key"}}) == "Du nimmst den rostigen Schlüssel.");
    CHECK(table.act(Command{"drop", {"key"}}) == "Weg mit dem rostigen Schlüssel!");
    CHECK_THAT(table.act(Command{"put", {"key"}, {"box"}}),
               Contains("Du legst den rostigen Schlüssel ins Kästchen."));
    CHECK(table.both(Command{"zuwinken", {"lion"}}) ==
          "Du winkst dem Löwen zu. | p0 winkt dem Löwen zu.");
    CHECK(table.both(Command{"sich lehnen an", {"bank"}}) ==
          "Du lehnst dich an die Bank. | p0 lehnt sich an die Bank.");
}

TEST_CASE("an exit with a name of its own reads naturally") {
    const auto [exit, sentence] = GENERATE(table<std::string, std::string>({
        {"aft", "p0 leaves, going aft."},
        {"trap door", "p0 leaves through the trap door."},
        {"ladder", "p0 leaves by the ladder."},
        {"plugh", R"(p0 takes the exit "plugh".)"},
    }));
    NarratedTable table(
        "en", "en",
        fmt::format(
            R"("rooms": {{"a": {{"name": "A", "exits": {{"{}": "b"}}}}, "b": {{"name": "B"}}}})",
            exit));
    table.act(Command{.verb = "go", .direction = exit});
    CHECK(table.read_by(1) == sentence);
}

TEST_CASE("a word agrees with a number, in an author's text and in stock ones") {
    Table table(hall_with(R"(
        "things": {"scissors": {"name": "scissors", "in": "hall", "container": true, "open": false}},
        "wording": {"gain_points": "{points} {plural points|star|stars}!", "lose_point": "One less."},
        "rules": [{"on": {"verb": "sail"}, "do": [{"add": "far", "amount": 1}, {"points": 1},
                    {"tell": "{number far} {plural far|league|leagues}"}]},
                  {"on": {"verb": "sink"}, "do": [{"points": -1}, {"points": -2}]}])"));
    CHECK_THAT(table.type("sail"), Contains("1 star!") && Catch::EndsWith("1 league"));
    CHECK_THAT(table.type("sail"), Contains("2 leagues"));
    CHECK_THAT(table.type("sink"), Contains("One less.\nYou lose 2 points."));
    CHECK(table.type("close scissors") == "The scissors are already closed.");

    const auto warnings = hall_with(R"("intro": "{plural fra|a|b} {plural far}",
        "rules": [{"on": {"verb": "sail"}, "do": [{"add": "far", "amount": 1}]}])")
                              .warnings;
    REQUIRE(warnings.size() == 2);
    CHECK_THAT(warnings[0].message, Contains("names a variable that nothing sets"));
    CHECK_THAT(warnings[1].message, Contains("needs its words"));
}

TEST_CASE("stock art is found by each language's words") {
    const auto [code, name, picture] = GENERATE(table<std::string, std::string, std::string>({
        {"es", "la lámpara de latón", ":props/lamp#d9a441"},
        {"es", "red", ":props/net#fbf0d9"},
        {"es", "caja fuerte", ":props/safe#"},
        {"es", "llaves rojas", ":props/key#c24a45"},
        {"de", "der rostige Kellerschlüssel", ":props/key#a65a36"},
        {"de", "Silberglocke", ":props/bell#c3cad9"},
        {"de", "Krug mit Blumen", ":props/cup#"},
    }));
    NarratedTable table(
        code, code,
        fmt::format(
            R"("rooms": {{"a": {{"name": "A"}}}}, "things": {{"x": {{"name": "{}", "in": "a"}}}})",
            name));
    Scene scene = table.scene();
    world::add_stock_art(scene, {});
    CHECK_THAT(scene.things.at(0).image, Catch::StartsWith(picture));
}

TEST_CASE("a translation changes a scene's words, but not its pictures or its map") {
    const std::string source = source_in("es", R"(
        "rooms": {"a": {"name": "la cueva", "exits": {"norte": "b"}}, "b": {"name": "Patio"}},
        "things": {"x": {"name": "el farol", "in": "a"}})");
    world::World world = world_from(source);
    world::add_translations(world, source,
                            {{"translations/de.po",
                              "msgid \"el farol\"\nmsgstr \"der rote Apfel\"\n\nmsgid \"la "
                              "cueva\"\nmsgstr \"der Wald\"\n"}});
    Table table(std::move(world));
    const auto shown_in = [&](std::string_view code) {
        Update update{.view = View{.scene = table.game().scene({"a"}, readers_of(code))}};
        world::Presentation().add_to(update);
        return update;
    };
    const Update own = shown_in("es");
    const Update other = shown_in("de");
    REQUIRE((own.view && other.view && other.map));
    const Scene scene = other.view.value_or(View{}).scene;
    const Scene original = own.view.value_or(View{}).scene;
    CHECK(scene.room.name == "Wald");
    CHECK(scene.room.exits.at(0).shown() == "Norden");
    CHECK(scene.things.at(0).name == "roter Apfel");
    CHECK(scene.things.at(0).image == original.things.at(0).image);
    CHECK(scene.room.backdrop == original.room.backdrop);
    CHECK(other.map.value_or(MapView{}).rooms.at(1).at == Point{0, -1});
}

TEST_CASE("a pack asks for a name only in forms that there are") {
    for (const Language language : Language::all()) {
        for (const Pack::Entry& entry : language.pack().own_messages()) {
            for (const std::string& written : entry.pattern.blanks()) {
                const Pattern::Blank blank = Pattern::Blank::read(written);
                CAPTURE(language.code(), entry.key, written);
                CHECK((!world::is_among(blank.name, "actor,thing,target,person") ||
                       world::is_form_of_a_name(blank.form)));
            }
        }
    }
}

TEST_CASE("each verb in the help has a group there") {
    const Pack& pack = in_english.pack();
    for (const auto& [name, usage] : pack.table("verb_usages").rows) {
        CAPTURE(name);
        const world::Verb* verb = world::verb_named(name);
        REQUIRE(verb != nullptr);
        CHECK_FALSE(pack.table("verb_groups").first(verb->group).empty());
    }
}

}  // namespace stanze::tests
