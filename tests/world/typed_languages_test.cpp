#include <random>

#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "tests/world/typist.hpp"
#include "world/translation/translations.hpp"

namespace stanze::tests {
namespace {

using Meanings = std::vector<std::pair<std::string, std::string>>;

Language typed_in(const char* code) {
    return Language::of_locale(code).value_or(in_english);
}

// The words fill the blanks in turn, so that each language has the same world.
world::World porch(const std::string& code, std::string_view words) {
    std::string source = R"({"format": 1, "title": "T", "language": "%", "start": "porch",
        "rooms": {"porch": {"name": "%", "exits": {"%": "kitchen", "%": "attic"}},
                  "kitchen": {"name": "%", "exits": {"%": "porch"}}, "attic": {"name": "%", "exits": {"%": "porch"}}},
        "things": {"lamp": {"name": "%", "in": "porch", "light": true},
                   "key": {"name": "%", "in": "porch"},
                   "hat": {"name": "%", "in": "porch", "wearable": true},
                   "bread": {"name": "%", "in": "porch", "food": {}},
                   "box": {"name": "%", "in": "porch", "container": true, "fixed": true, "locked": true, "key": "key"},
                   "clock": {"name": "%", "in": "porch", "fixed": true},
                   "one": {"name": "%", "in": "porch"}, "twin": {"name": "%", "in": "porch"},
                   "coin": {"name": "%", "in": "porch", "count": 50}},
        "characters": {"pip": {"name": "Pip", "in": "porch", "likes": ["bread"], "topics": {"%": "Oh."}}},
        "rules": [{"on": {"verb": "%", "thing": "clock"}, "do": [{"set": "wound"}]},
                  {"on": {"verb": "%"}, "do": [{"set": "sweet"}]},
                  {"on": {"verb": "%"}, "do": [{"set": "plain"}]},
                  {"on": {"verb": "%"}, "do": [{"set": "marked"}]},
                  {"on": {"verb": "%", "thing": "box", "answer": "1492"}, "do": [{"set": "dialled"}]},
                  {"on": {"verb": "%", "thing": "bread"}, "do": [{"move": "bread", "to": "actor"}, {"tell": "Warm."}]},
                  {"on": {"verb": "%"}, "do": [{"tell": "Welcome."}]}]})";
    const std::string all = code + ',' + std::string(words);
    for (const std::string_view word : text::split(all, ',')) {
        source.replace(source.find('%'), 1, word);
    }
    return world_from(source);
}

world::World porch_in(const std::string& code) {
    if (code == "es") {
        return porch(code,
                     "Porche,norte,arriba,Cocina,sur,Desván,abajo,lámpara,llave "
                     "oxidada,sombrero,pan,caja,reloj,papa,papá,"
                     "moneda,luna,ajustar,añadir azúcar,sonar,soñar,marcar,coger,decir amigo");
    }
    if (code == "de") {
        return porch(code,
                     "Veranda,Norden,oben,Küche,Süden,Dachboden,unten,Taschenlampe,rostiger "
                     "Schlüssel,Hut,Brötchen,Kiste,Uhr,"
                     "Stuck,Stück,Münze,Mond,aufziehen,Zucker "
                     "hinzufügen,drucken,drücken,eingeben,nehmen,sag Freund");
    }
    return porch(code,
                 "Porch,north,up,Kitchen,south,Attic,down,lamp,rusty "
                 "key,hat,bread,box,clock,rose,rosé,coin,moon,"
                 "wind up,add sugar,chime,dream,dial,take,say friend");
}

void check_meanings(const world::World& world, Language language, const Meanings& meanings) {
    for (const auto& [line, meaning] : meanings) {
        CAPTURE(line);
        CHECK(Typist(world, language).read(line) == meaning);
    }
}

std::string typed_at(Table& table, const std::string& line, Language language) {
    return table.note(
        table.game().play(Table::id(0), Line{line}, language).value_or(world::Outcome{}));
}

TEST_CASE("Spanish is read as people type it") {
    check_meanings(
        porch_in("es"), typed_in("es"),
        {
            {"coger lámpara", "take lamp"},
            {"Coge la lampara.", "take lamp"},
            {"cojo la llave y el sombrero", "take key; take hat"},
            {"mira el sombrero y póntelo", "examine hat; wear hat"},
            {"mira el pan. Dáselo a Pip", "examine bread; give bread pip"},
            {"mira la caja, mira el pan y ábrela", "examine box; examine bread; open box"},
            {"mira el sombrero y luego me lo pongo", "examine hat; wear hat"},
            {"habla con Pip y dale el pan", "talk pip; give bread pip"},
            {"pide la luna a Pip", "ask pip luna"},
            {"pregunta a la bruja", "?bruja"},
            {"baja el sombrero", "take hat"},
            {"dale a Pip el pan", "give bread pip"},
            {"examina a Pip", "examine pip"},
            {"enciende la lámpara", "light lamp"},
            {"deja la llave", "drop key"},
            {"deja la llave dentro de la caja", "put key box"},
            {"saca el pan de la caja", "take out bread box"},
            {"cierra la caja con llave", "lock box"},
            {"cierra la caja con la llave oxidada", "lock box key"},
            {"abre con la llave la caja", "open box key"},
            {"mete la llave en la cerradura", "use key box"},
            {"mira debajo del reloj", "look under clock"},
            {"pregúntale a Pip por la luna", "ask pip la luna"},
            {"coge treinta y dos monedas", "take 32 coin"},
            {"coge veintidós monedas", "take 22 coin"},
            {"n", "go norte"},
            {"ve al norte", "go norte"},
            {"voy a la cocina", "go norte"},
            {"sube", "go arriba"},
            {"sube las escaleras", "go arriba"},
            {"mira el reloj y ajústalo", "examine clock; ajustar clock"},
            {"añade el azúcar", "anadir azucar"},
            {"sueña", "soñar"},
            {"suena", "sonar"},
            {"coge papá", "take twin"},
            {"coge papa", "take one"},
            {"combina la papa con papá", "combine one twin"},
            {"marca 1492 en la caja", "marcar box 1492"},
            {"di amigo", "say amigo"},
            {"quiero abrir la caja, por favor", "open box"},
            {"¿Puedo coger la lámpara con cuidado?", "take lamp"},
            {"voy a coger el pan", "take bread"},
            {"¿Dónde estoy?", "look"},
            {"que hay en la caja", "search box"},
            {"¿dónde está el sombrero?", "@where hat"},
            {"no cojas el pan", "?no"},
            {"coge el murciélago", "?murciélago"},
            {"take la lámpara", "take lamp"},
            {"give pip a pan", "give bread pip"},
            {"go north", "go norte"},
            {"@quién", "who"},
        });
}

TEST_CASE("German is read as people type it") {
    check_meanings(porch_in("de"), typed_in("de"),
                   {
                       {"nimm den rostigen Schlüssel", "take key"},
                       {"nimm schluessel", "take key"},
                       {"Lampe nehmen", "take lamp"},
                       {"Hut und Schlüssel nehmen", "take hat; take key"},
                       {"Hut nehmen und Kiste öffnen", "take hat; open box"},
                       {"ich nehme den Hut", "take hat"},
                       {"sieh dir die Taschenlampe an, untersuche den Hut und heb sie auf",
                        "examine lamp; examine hat; take lamp"},
                       {"mach die Kiste zu", "close box"},
                       {"schliess die Kiste mit dem Schlüssel auf", "unlock box key"},
                       {"Kiste mit Schlüssel oeffnen", "open box key"},
                       {"mit dem Schlüssel die Kiste aufschließen", "unlock box key"},
                       {"versuche die Kiste aufzumachen", "open box"},
                       {"nimm den Schlüssel und öffne die Kiste damit", "take key; open box key"},
                       {"gib Pip das Brötchen", "give bread pip"},
                       {"sprich mit Pip, nimm das Brötchen und gib es ihm",
                        "talk pip; take bread; give bread pip"},
                       {"leg den Hut in die Kiste", "put hat box"},
                       {"setz den Hut auf", "wear hat"},
                       {"lass den Hut fallen", "drop hat"},
                       {"schau dich um", "look"},
                       {"schau unter die Uhr", "look under clock"},
                       {"frag Pip nach dem Mond", "ask pip dem Mond"},
                       {"nimm zweiundvierzig Münzen", "take 42 coin"},
                       {"geh nach Norden", "go norden"},
                       {"geh in die Kueche", "go norden"},
                       {"geh die Treppe hoch", "go oben"},
                       {"nach oben", "go oben"},
                       {"zieh die Uhr auf", "aufziehen clock"},
                       {"füge Zucker hinzu", "zucker hinzufugen"},
                       {"drücke", "drücken"},
                       {"drucke", "drucken"},
                       {"nicht drucken", "?nicht"},
                       {"nimm Stück", "take twin"},
                       {"gib 1492 ein", "eingeben box 1492"},
                       {"1492 an der Kiste eingeben", "eingeben box 1492"},
                       {"sage Freund", "say freund"},
                       {"Ich möchte bitte mit Pip sprechen", "talk pip"},
                       {"nimm doch mal den Hut", "take hat"},
                       {"Was ist in der Kiste?", "search box"},
                       {"wie spaet ist es", "time"},
                       {"nimm die Straßenbahn", "?Straßenbahn"},
                       {"put Hut in Kiste", "put hat box"},
                   });
}

TEST_CASE("a command by id finds the exit that the author has named in their language") {
    Table table(porch_in("es"));
    table.act(Command{.verb = "go", .direction = "north"});
    CHECK(table.game().room_of(Table::id(0)).value == "kitchen");
}

TEST_CASE("again and the answer to a question are typed in the player's language") {
    const auto [code, give, whom, again] =
        GENERATE(table<const char*, std::string, std::string, std::string>(
            {{"es", "da una moneda", "a p1", "otra vez"},
             {"de", "eine Münze geben", "p1", "nochmal"}}));
    Table table(porch_in(code));
    for (const std::string& line : {std::string("take 5 #coin"), give, whom, again}) {
        typed_at(table, line, typed_in(code));
    }
    CHECK_THAT(table.type("i", 1), Catch::Contains("2 "));
}

TEST_CASE("a pronoun follows the word that was typed, and what has just been found") {
    Table table(world_from(
        R"({"format": 1, "title": "T", "language": "es", "start": "a", "rooms": {"a": {"name": "Sala"}},
        "things": {"jar": {"name": "frasco", "in": "a"}, "cheese": {"name": "cuña de queso", "in": "a"},
                   "rope": {"name": "cuerda de la campana", "in": "a", "fixed": true},
                   "key": {"name": "llave", "in": "rope", "hidden": true}}})"));
    CHECK_THAT(table.play({"toma el frasco", "toma el queso", "suéltalo"}),
               Catch::Contains("queso"));
    CHECK_THAT(table.play({"registra la cuerda", "cógela"}), Catch::Contains("llave"));
}

TEST_CASE("a translation's words are understood, and so are the original's") {
    const std::string source = R"({"format": 1, "title": "T", "start": "a",
        "rooms": {"a": {"name": "Hall", "exits": {"trap door": "b"}}, "b": {"name": "Vault"}},
        "things": {"bell": {"name": "bell", "in": "a"}, "loaf": {"name": "bread", "in": "a"}, "pan": {"name": "pan", "in": "a"}},
        "rules": [{"on": {"verb": "toll", "thing": "bell"}, "do": [{"tell": "Dong."}]},
                  {"on": {"verb": "guess", "answer": "echo"}, "do": [{"tell": "Right."}]}]})";
    world::World world = world_from(source);
    world::Translation& spanish = world.translations.emplace_back(typed_in("es"), world.entities);
    for (const auto& [id, name] :
         {std::pair("bell", "campana"), std::pair("loaf", "pan"), std::pair("pan", "sartén")}) {
        world::Entity& entity = spanish.entities[index_of(world.find({id}))];
        entity.name = name;
        entity.language = spanish.language;
        entity.phrases = {world::noun_phrase(name)};
    }
    spanish.entities.front().exits.front().words = {"trampilla"};
    spanish.synonyms = {{"tocar", "toll"}, {"adivinar", "guess"}};
    spanish.answers[world.rules.all().back().id] = {"el eco"};
    check_meanings(world, spanish.language,
                   {{"toca la campana", "toll bell"},
                    {"toll bell", "toll bell"},
                    {"coge el pan", "take loaf"},
                    {"take bread", "take loaf"},
                    {"baja por la trampilla", "go trap door"},
                    {"trap door", "go trap door"}});
    Table table(world);
    for (const char* line : {"adivina eco", "adivino echo", "guess un eco"}) {
        CHECK(typed_at(table, line, typed_in("es")) == "Right.");
    }
}

TEST_CASE("offered lines read naturally and keep their accents") {
    const auto [code, wanted] = GENERATE(table<const char*, std::vector<std::string>>(
        {{"es",
          {"mirar", "ir hacia el norte", "recoger la lámpara", "añadir azúcar", "soñar",
           "examinar a Pip"}},
         {"de",
          {"schau", "geh nach Norden", "nimm den rostigen Schlüssel", "die Uhr aufziehen",
           "Zucker hinzufügen"}}}));
    Table table(porch_in(code));
    const std::vector<std::string> lines = table.game().actions(Table::id(0), typed_in(code));
    for (const std::string& line : wanted) {
        CHECK_THAT(lines, Catch::VectorContains(line));
    }
}

// Takes the same offered line in both games, which have the same ids, at each step.
void walk_in_step(Table& english, Table& other, Language language) {
    std::minstd_rand random(7);  // NOLINT(bugprone-random-generator-seed): the same walk every time
    const auto places = [](const Table& table) {
        std::string all;
        for (const Fact& fact : table.facts()) {
            // The id of a rule has its verb in it.
            const bool names_a_rule = fact.aspect == "answering";
            all += names_a_rule ? ""
                                : text::join(std::vector{fact.aspect, fact.subject, fact.item,
                                                         fact.value.value_or("")},
                                             " ") +
                                      '\n';
        }
        return all;
    };
    for (int step = 0; step < 80 && !english.game().has_ended(); ++step) {
        const std::vector<std::string> originals = english.game().actions(Table::id(0), in_english);
        const std::vector<std::string> lines = other.game().actions(Table::id(0), language);
        CAPTURE(originals, lines);
        REQUIRE(lines.size() == originals.size());
        CHECK_THAT(text::join(lines, "\n"), !Catch::Contains("#") && !Catch::Contains("\""));
        const std::size_t chosen = random() % lines.size();
        CAPTURE(lines[chosen]);
        typed_at(english, originals[chosen], in_english);
        typed_at(other, lines[chosen], language);
        REQUIRE(places(other) == places(english));
    }
}

TEST_CASE("each offered line does what the English one does") {
    const char* code = GENERATE("es", "de");
    SECTION("in a world that is written in the language") {
        Table english(porch_in("en"));
        Table other(porch_in(code));
        walk_in_step(english, other, typed_in(code));
    }
    SECTION("in a translated world") {
        const std::string source = text_of_file("examples/starter/world.json");
        const std::string file = std::string("translations/") + code + ".po";
        world::World world = world_from(source);
        world::add_translations(world, source, {{file, text_of_file("examples/starter/" + file)}});
        Table english(world);
        Table other(world);
        walk_in_step(english, other, typed_in(code));
    }
}

}  // namespace
}  // namespace stanze::tests
