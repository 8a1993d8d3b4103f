#include <string>
#include <utility>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "tests/world/typist.hpp"

namespace stanze::tests {
namespace {

using Turns = std::vector<std::pair<std::string, std::string>>;

// The words fill the blanks in turn, so that each language has the same world.
world::World workshop(std::string_view words) {
    std::string source = R"({"format": 1, "title": "T", "language": "%", "start": "shop",
        "roles": {"smith": {"name": "%"}},
        "rooms": {"shop": {"name": "%", "exits": {"up": "loft", "%": "loft"}},
                  "loft": {"name": "Loft", "exits": {"down": "shop"}}},
        "things": {"box": {"name": "%", "in": "shop", "container": true, "open": false},
                   "book": {"name": "%", "in": "shop", "description": "Sums."},
                   "cake": {"name": "%", "in": "shop", "food": {}},
                   "lion": {"name": "%", "in": "shop", "fixed": true},
                   "nail": {"name": "%", "in": "box", "hidden": true},
                   "coin": {"name": "%", "in": "shop", "count": 5}},
        "characters": {"pip": {"name": "Pip", "in": "shop"}},
        "rules": [{"on": {"verb": "%", "thing": "lion"}, "do": [{"set": "bowed"}]},
                  {"on": {"verb": "%", "thing": "box", "answer": "1492"}, "do": [{"open": "box"}]}]})";
    for (const std::string_view word : text::split(words, ',')) {
        source.replace(source.find('%'), 1, word);
    }
    return world_from(source);
}

constexpr std::string_view english_workshop =
    "en,Smith,Shop,ladder,box,book,cake,stone lion,nail,gold coin,bow to,dial";
constexpr std::string_view spanish_workshop =
    "es,Artífice,el taller,escalera de caracol,la caja,el libro,el pastel,el león,el clavo,"
    "la moneda de oro,inclinarse ante,marcar";
constexpr std::string_view german_workshop =
    "de,Tüftelgenie,die Werkstatt,Wendeltreppe,die Kiste,das Buch,der Kuchen,der steinerne Löwe,"
    "der Nagel,die goldene Münze,sich verbeugen vor,einstellen";

void check_turns(std::string_view words, const Turns& turns) {
    const world::World world = workshop(words);
    for (const auto& [line, meaning] : turns) {
        CAPTURE(line);
        CHECK(Typist(world, world.language).read(line) == meaning);
    }
}

TEST_CASE("English turns of phrase come down to commands") {
    check_turns(english_workshop,
                {{"have a quick look at the lion", "examine lion"},
                 {"give the lion a good wipe with the book", "clean lion book"},
                 {"snatch the cake and leaf through the book", "take cake; read book"},
                 {"try opening the box", "open box"},
                 {"keep climbing", "go up"},
                 {"I might as well take the cake in case I get hungry", "take cake"},
                 {"push the lion with all my might", "push lion"},
                 {"search the box for treasure", "search box"},
                 {"look for the nail", "search"},
                 {"read Pip the book", "read book pip"},
                 {"what else do I still need to do?", "actions"},
                 {"open the box with the axe", "?axe"}});
}

TEST_CASE("Spanish and German turns of phrase take any form of their verbs") {
    check_turns(spanish_workshop, {{"le doy un mordisco al pastel", "eat cake"},
                                   {"échale un vistazo al león", "examine lion"},
                                   {"empujo el león con todas mis fuerzas", "push lion"},
                                   {"busco algo dentro de la caja", "search box"},
                                   {"consulto el libro", "read book"}});
    check_turns(german_workshop, {{"wirf einen Blick in die Kiste", "search box"},
                                  {"ich möchte Tüftelgenie werden", "become Tüftelgenie"},
                                  {"blättere im Buch", "read book"},
                                  {"lies Pip das Buch vor", "read book pip"},
                                  {"lies Pip aus dem Buch vor", "read book pip"},
                                  {"gib 1492 ein", "einstellen box 1492"},
                                  {"gib den Code 1492 ein", "einstellen box 1492"},
                                  {"Rollen", "roles"}});
}

TEST_CASE("a real verb that the world has no use for is answered in the world") {
    Table table(workshop(english_workshop));
    CHECK(table.type("varnish the cake") == "You try that on the cake, but nothing comes of it.");
    CHECK_THAT(table.type("varnish the lion"), Catch::Contains("You could try \"bow to"));
    CHECK(table.type("hypnotise Pip") == "You doubt that Pip would care for that.");
    CHECK(table.type("somersault") == "You give it a try, but nothing comes of it.");
    CHECK_THAT(table.type("frotz the cake"), Catch::Contains("I don't know"));
    CHECK_THAT(table.type("be careful"), !Catch::Contains("role"));
    CHECK(table.type("open the book") == "Sums.");
}

TEST_CASE("an author's words for the air do not answer for a thing") {
    Table table(hall_with(R"("wording": {"smell_around": "Tar."},
                             "things": {"jug": {"name": "jug", "in": "hall"}})"));
    CHECK(table.type("smell") == "Tar.");
    CHECK(table.type("sniff the air") == "Tar.");
    CHECK_THAT(table.type("smell the jug"), Catch::Contains("the jug"));
}

TEST_CASE("offered lines agree with their nouns, and have the case that their verb takes") {
    Table german(workshop(german_workshop));
    CHECK_THAT(german.type("Aktionen"),
               Catch::Contains("nimm alle goldenen Münzen") &&
                   Catch::Contains("sich vor dem steinernen Löwen verbeugen") &&
                   Catch::Contains("geh über die Wendeltreppe"));
    german.type("vor dem Löwen verbeugen");
    CHECK(german.read_by(1) == "p0 verbeugt sich vor dem steinernen Löwen.");
    CHECK_THAT(german.type("werde Tueftelgenie"), Catch::Contains("Deine Rolle"));
    CHECK_THAT(Table(workshop(spanish_workshop)).type("acciones"),
               Catch::Contains("recoger todas las monedas de oro") &&
                   Catch::Contains("ir por la escalera de caracol"));
}

}  // namespace
}  // namespace stanze::tests
