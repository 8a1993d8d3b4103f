#include "world/model/inflection.hpp"

#include <string>

#include <catch2/catch.hpp>
#include <fmt/core.h>

#include "tests/support/worlds.hpp"
#include "world/words/conjugation.hpp"
#include "world/words/wording.hpp"

namespace stanze::tests {
namespace {

Language language_coded(std::string_view code) {
    return Language::of_locale(code).value_or(in_english);
}

// Fills in the text about a thing, or a character, that has this name and these further keys.
std::string said_of(std::string_view code, std::string_view name, std::string_view text,
                    std::string_view section = "things", std::string_view keys = "") {
    const world::World world = world_from(fmt::format(
        R"({{"format": 1, "title": "T", "language": "{}", "start": "a", "rooms": {{"a": {{"name": "A"}}}},
            "{}": {{"x": {{"name": "{}", "in": "a" {}}}}}}})",
        code, section, name, keys));
    return world::worded_as(world::State(world), text, {.thing = world.find({"x"})});
}

}  // namespace

TEST_CASE("Spanish names get their articles, contractions and agreement") {
    const auto [name, forms] = GENERATE(table<std::string, std::string>({
        {"lámpara de latón",
         "la lámpara de latón, de la lámpara de latón, una lámpara de latón: a"},
        {"el cofre", "el cofre, del cofre, un cofre: o"},
        {"llave", "la llave, de la llave, una llave: a"},
        {"mapa", "el mapa, del mapa, un mapa: o"},
        {"agua", "el agua, del agua, un agua: a"},
        {"el hacha roja", "el hacha roja, del hacha roja, un hacha roja: a"},
        {"vieja hacha", "la vieja hacha, de la vieja hacha, una vieja hacha: a"},
        {"gran espada", "la gran espada, de la gran espada, una gran espada: a"},
        {"tijeras", "las tijeras, de las tijeras, unas tijeras: as"},
        {"los alicates", "los alicates, de los alicates, unos alicates: os"},
        {"llaves", "las llaves, de las llaves, unas llaves: as"},
        {"paraguas", "el paraguas, del paraguas, un paraguas: o"},
        {"poción", "la poción, de la poción, una poción: a"},
        {"Excálibur", "Excálibur, de Excálibur, Excálibur: o"},
    }));
    CHECK(said_of("es", name, "{thing}, de {thing}, {thing_indefinite}: {thing_ending}") == forms);
}

TEST_CASE("German names are declined, with their adjectives") {
    const auto [name, forms] = GENERATE(table<std::string, std::string>({
        {"der rostige Schlüssel",
         "den rostigen Schlüssel, zum rostigen Schlüssel, rostiger Schlüssel"},
        {"rostiger Schlüssel",
         "den rostigen Schlüssel, zum rostigen Schlüssel, rostiger Schlüssel"},
        {"Altes Buch", "das Alte Buch, zum Alten Buch, Altes Buch"},
        {"Taschenlampe", "die Taschenlampe, zur Taschenlampe, Taschenlampe"},
        {"eine kleine, rote Tür", "die kleine, rote Tür, zur kleinen, roten Tür, kleine, rote Tür"},
        {"die Stiefel", "die Stiefel, zu den Stiefeln, Stiefel"},
        {"die alten Bücher", "die alten Bücher, zu den alten Büchern, alte Bücher"},
        {"Flasche Wein", "die Flasche Wein, zur Flasche Wein, Flasche Wein"},
        {"Krug aus Zinn", "den Krug aus Zinn, zum Krug aus Zinn, Krug aus Zinn"},
        {"Steinlöwe", "den Steinlöwen, zum Steinlöwen, Steinlöwe"},
        {"Käse", "den Käse, zum Käse, Käse"},
        {"Generator", "den Generator, zum Generator, Generator"},
        {"lila Hut", "den lila Hut, zum lila Hut, lila Hut"},
        {"Omas Brille", "Omas Brille, zu Omas Brille, Omas Brille"},
    }));
    CHECK(said_of("de", name, "{thing_accusative}, zu {thing}, {thing_bare}") == forms);
}

TEST_CASE("a person's name is told from a common noun") {
    const auto [code, name, form] = GENERATE(table<std::string, std::string, std::string>({
        {"en", "Mr Okafor", "Mr Okafor"},
        {"en", "guard", "the guard"},
        {"es", "guardia", "al guardia"},
        {"es", "la señora Dumble", "a la señora Dumble"},
        {"es", "Señora Dumble", "a la señora Dumble"},
        {"es", "don Pedro", "a don Pedro"},
        {"es", "Rosa", "a Rosa"},
        {"de", "Herr Okafor", "Herrn Okafor"},
        {"de", "Frau Dumble", "Frau Dumble"},
        {"de", "Löwe", "den Löwen"},
        {"de", "der Kurde", "den Kurden"},
        {"de", "Alter Fischer", "den Alten Fischer"},
        {"de", "Peter Fischer", "Peter Fischer"},
        {"de", "Viktor", "Viktor"},
    }));
    CHECK(said_of(code, name, "{thing_accusative}", "characters") == form);
}

TEST_CASE("an author's gender and forms come before the rules") {
    CHECK(said_of("es", "cometa", "{thing}", "things", R"(, "gender": "f")") == "la cometa");
    CHECK(said_of("de", "Excalibur", "mit {thing}", "things",
                  R"(, "forms": {"article": "none"})") == "mit Excalibur");
    CHECK(said_of("de", "Herz", "{thing_accusative}, in {thing_dative}", "things",
                  R"(, "forms": {"dative": "dem Herzen"})") == "das Herz, im Herzen");
    CHECK(said_of("de", "Schlüssel", "mit {thing}", "things",
                  R"(, "forms": {"number": "plural"})") == "mit den Schlüsseln");
    CHECK(said_of("es", "El Dorado", "de {thing}", "things", R"(, "forms": {"article": "none"})") ==
          "de El Dorado");
    using Catch::Matchers::Contains;
    CHECK_THAT(world::fault_of_form(language_coded("de"), "dativ", "x"),
               Contains(R"(no form "dativ")") && Contains(R"("dative")"));
    CHECK_THAT(world::fault_of_form(in_english, "number", "many"), Contains("plural"));
}

TEST_CASE("Spanish and German names get their plural") {
    const auto [code, one, more] = GENERATE(table<std::string, std::string, std::string>({
        {"es", "la moneda de oro", "monedas de oro"},
        {"es", "nuez verde", "nueces verdes"},
        {"es", "doblón español", "doblones españoles"},
        {"es", "rubí", "rubíes"},
        {"de", "die goldene Münze", "goldene Münzen"},
        {"de", "roter Apfel", "rote Äpfel"},
        {"de", "Bratapfel", "Bratäpfel"},
        {"de", "Ei", "Eier"},
        {"de", "Taler", "Taler"},
        {"de", "Feder", "Federn"},
        {"de", "Diamant", "Diamanten"},
    }));
    CHECK(world::plural_name(one, language_coded(code)) == more);
}

TEST_CASE("only the verbs that a pack knows are conjugated") {
    const auto [code, phrase, third] = GENERATE(table<std::string, std::string, std::string>({
        {"en", "pry open", "pries open"},
        {"en", "marcar", "marcar"},
        {"es", "añadir azúcar", "añade azúcar"},
        {"es", "mueve", "mueve"},
        {"es", "sentarse en", "sienta en"},
        {"es", "feliz año", "feliz año"},
        {"de", "aufheben", "hebt auf"},
        {"de", "heb auf", "hebt auf"},
        {"de", "lies", "liest"},
        {"de", "Zucker hinzufügen", "fügt Zucker hinzu"},
        {"de", "sich setzen auf", "setzt auf"},
        {"de", "öffnen", "öffnet"},
        {"de", "klingle", "klingelt"},
    }));
    const world::VerbPhrase verb(phrase, language_coded(code), language_coded(code));
    std::string words;
    for (const char* form : {"third", "rest", "particle"}) {
        verb.append_to(words, form);
    }
    CHECK(words == third);
    CHECK_FALSE(world::VerbPhrase("come", in_english, language_coded("es")).is_known());
}

}  // namespace stanze::tests
