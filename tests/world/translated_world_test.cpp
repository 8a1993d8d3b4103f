#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "schema/lookup.hpp"
#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/proof/proof.hpp"
#include "world/proof/warnings.hpp"
#include "world/translation/translations.hpp"

namespace stanze::tests {
namespace {

constexpr const char* farmyard = R"({"format": 1, "title": "Farm", "start": "barn",
    "rooms": {
        "barn": {"name": "Barn", "description": "Straw.", "details": {"straw, hay": "Dry."},
                 "exits": {"ladder": "loft", "chute": "loft", "north": "loft"}},
        "loft": {"name": "Loft", "description": "Hello, {name}.", "exits": {"down": "barn"}}},
    "things": {
        "egg": {"name": "egg", "aliases": ["oval"], "in": "barn"},
        "coin": {"name": "coin", "count": 3, "in": "barn"},
        "safe": {"name": "safe", "in": "barn", "fixed": true}},
    "characters": {"ada": {"name": "Ada", "in": "barn", "topics": {"weather": "Wet."}}},
    "synonyms": {"take": ["pinch"]},
    "gauges": {"mood": {"label": "Mood", "text": "Fine"}},
    "rules": [
        {"on": {"verb": "hatch", "thing": "egg"},
         "do": [{"rename": "egg", "to": "hen"}, {"set": "age", "to": "young"}, {"tell": "It is {text age}."}]},
        {"on": {"verb": "crack", "thing": "egg"}, "do": [{"tell": "Crack."}]},
        {"on": {"verb": "tally"}, "do": [{"add": "n"}]},
        {"on": {"verb": "dial", "thing": "safe", "answer": ["seven"]}, "do": [{"tell": "Click."}]}]})";

using PoRows = std::vector<std::array<std::string, 3>>;

const PoRows& farmyard_in_spanish() {
    static const PoRows rows{{"", "Farm", "Granja"},
                             {"name of barn", "Barn", "el granero"},
                             {"detail of barn", "straw, hay", "paja, heno"},
                             {"", "Dry.", "Seca."},
                             {"exit of barn", "ladder", "escalera"},
                             {"name of egg", "egg", "el huevo | el cascarón"},
                             {"alias of egg", "oval", "óvalo"},
                             {"new name of egg", "hen", "la gallina | el ave"},
                             {"name of coin", "coin", "el doblón | plural=doblones"},
                             {"name of safe", "safe", "la caja fuerte"},
                             {"topic", "weather", "tiempo | clima"},
                             {"", "Wet.", "Llueve."},
                             {"synonym of take", "pinch", "birlar"},
                             {"", "Fine", "Van {number n}"},
                             {"verb", "hatch", "incubar | empollar"},
                             {"", "young", "joven"},
                             {"", "It is {text age}.", "Es {text age}."},
                             {"verb", "dial", "marcar"},
                             {"answer", "seven", "siete"},
                             {"", "Click.", "Clic."}};
    return rows;
}

Language farm_language() {
    return Language::called("es").value();
}

// Each entry takes four lines, and its msgid is the second.
std::pair<world::World, world::TranslationReport> farmyard_with(const PoRows& rows) {
    std::string po;
    for (const auto& [context, original, translation] : rows) {
        po += fmt::format("msgctxt \"{}\"\nmsgid \"{}\"\nmsgstr \"{}\"\n\n", context, original,
                          translation);
    }
    world::World world = world_from(farmyard);
    auto reports = add_translations(world, farmyard, {{"translations/es.po", po}});
    return {std::move(world), std::move(reports.front())};
}

std::string type_in_spanish(Table& table, const std::string& line) {
    table.game().set_languages({farm_language()});
    return table.note(table.game().play(Table::id(0), Line{line}).value_or(world::Outcome{}));
}

bool reads_of(const std::string& text, std::string_view part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

TEST_CASE("Players read and type a translation's names, verbs, exits, topics and answers") {
    auto [world, report] = farmyard_with(farmyard_in_spanish());
    CHECK(report.faults.empty());
    Table table(std::move(world));
    const Welcome welcome = table.game().welcome(Table::id(0), farm_language());
    CHECK(std::tuple(welcome.title, welcome.language, welcome.languages) ==
          std::tuple("Granja", "es", std::vector<std::string>{"en", "es"}));
    const std::string room = type_in_spanish(table, "mirar");
    for (const char* part : {"Straw.", "huevo", "3 doblones", "escalera", "chute"}) {
        CHECK(reads_of(room, part));
    }
    for (const auto& [line, answer] : {std::pair("examinar heno", "Seca."),
                                       {"preguntar a Ada por el clima", "Llueve."},
                                       {"marcar siete", "Clic."},
                                       {"dial seven", "Clic."},
                                       {"birlar el óvalo", "el huevo"},
                                       {"coger 2 doblones", "2 doblones"},
                                       {"empolla el cascarón", "Es joven."},
                                       {"dejar el ave", "la gallina"},
                                       {"take hen", "la gallina"},
                                       {"escalera", "Hello, p0."}}) {
        CAPTURE(line);
        CHECK(reads_of(type_in_spanish(table, line), answer));
    }
}

TEST_CASE("A game saves the same in every language, and is shown in each") {
    Table spanish(farmyard_with(farmyard_in_spanish()).first);
    Table english(world_from(farmyard));
    for (const auto& [es, en] :
         {std::pair("incubar huevo", "hatch egg"), {"coger 2 doblones", "take 2 coins"}}) {
        type_in_spanish(spanish, es);
        english.type(en);
    }
    CHECK(spanish.facts() == english.facts());
    Table restored(farmyard_with(farmyard_in_spanish()).first, english.facts());
    const auto actions_in = [&](Language language) {
        return text::join(restored.game().actions(Table::id(0), language), "\n");
    };
    CHECK(reads_of(actions_in(farm_language()), "gallina"));
    CHECK(reads_of(actions_in(in_english), "take hen"));
    const auto carried_in = [&](Language language) {
        return restored.game().private_view(Table::id(0), language).inventory.at(0).name;
    };
    CHECK(carried_in(farm_language()) == "2 doblones");
    CHECK(carried_in(in_english) == "2 coins");
}

TEST_CASE("A placeholder that only a translation has keeps its view fresh") {
    Table table(farmyard_with(farmyard_in_spanish()).first);
    table.type("tally");
    CHECK(std::ranges::count(table.last().characters, Table::id(1)) > 0);
}

TEST_CASE("A broken entry, or a word that would be taken for another, is reported and not used") {
    struct Slip {
        std::array<std::string, 3> row;
        std::string cause;
    };
    const std::string too_many = text::join(std::vector<std::string>(101, "pajar"), "|");
    for (const auto& [row, cause] : std::vector<Slip>{
             {{"", "Hello, {name}.", "Hola."}, R"("{name}" is lost)"},
             {{"", "Hello, {name}.", "Hola, {nombre}."}, R"("{nombre}" is not a placeholder)"},
             {{"", "Straw.", "{number m} pajas."}, "nothing sets"},
             {{"name of loft", "Loft", "el pajar de {name}"}, "the same for all"},
             {{"name of loft", "Loft", "pajar | gender=x"}, "A gender is"},
             {{"name of loft", "Loft", "pajar | vocative=pajar"}, R"(no form "vocative")"},
             {{"name of loft", "Loft", "gender=m | pajar"}, "must come first"},
             {{"name of loft", "Loft", too_many}, "at most 100"},
             {{"verb", "crack", "empollar"}, R"(the translation of "hatch")"},
             {{"verb", "crack", "coger"}, R"(a word for "take")"},
             {{"exit of barn", "chute", "la escalera"}, R"(the exit "ladder")"},
             {{"exit of barn", "chute", "norte"}, R"(the exit "north")"},
             {{"", "Farm", "Finca"}, "comes twice"}}) {
        PoRows rows = farmyard_in_spanish();
        rows.push_back(row);
        auto [world, report] = farmyard_with(rows);
        CAPTURE(row);
        REQUIRE(report.faults.size() == 1);
        CHECK(report.faults.front().place.line == (rows.size() * 4) - 2);
        CHECK(reads_of(report.faults.front().message, cause));
        Table table(std::move(world));
        CHECK(type_in_spanish(table, "crack huevo") == "Crack.");
        CHECK(reads_of(type_in_spanish(table, "chute"), "Loft\nHello, p0."));
    }
}

TEST_CASE("A new name has a gender of its own") {
    Table table(world_from(R"({"format": 1, "title": "T", "language": "es", "start": "a",
        "rooms": {"a": {"name": "Sala"}}, "things": {"x": {"name": "blip", "gender": "f", "in": "a"}},
        "rules": [{"on": {"verb": "uno"}, "do": [{"rename": "x", "to": "blip verde"}]},
                  {"on": {"verb": "dos"}, "do": [{"rename": "x", "to": "huevo"}]},
                  {"on": {"verb": "tres"}, "do": [{"rename": "x", "to": "blopo", "gender": "f"}]}]})"));
    CHECK(reads_of(table.play({"uno", "coger blip"}), "la blip verde"));
    CHECK(reads_of(table.play({"dos", "dejar blip"}), "el huevo"));
    CHECK(reads_of(table.play({"tres", "coger blip"}), "la blopo"));
}

TEST_CASE("The proof of a world speaks its language") {
    const world::World world = world_from(R"({"format": 1, "title": "T", "language": "es",
        "start": "a", "players": {"min": 1, "max": 1},
        "rooms": {"a": {"name": "Sala", "exits": {"norte": "b"}}, "b": {"name": "Patio", "exits": {"sur": "a"}}},
        "things": {"pan": {"name": "pan", "in": "b"}},
        "rules": [{"on": {"after": 3}, "do": [{"set": "tarde"}]},
                  {"on": {"verb": "responder año"}, "do": []},
                  {"on": {"verb": "añadir azúcar"}, "if": [{"has": "pan"}, {"flag": "tarde"}],
                   "do": [{"win": "Fin."}]}]})");
    CHECK(reads_of(warnings_about(world).at(0).message, "responder año"));
    const std::vector<std::string> route =
        prove(world, [](std::string_view) { return true; }).route;
    for (const char* line : {"esperar 3", "coger el pan", "añadir azúcar"}) {
        CHECK(reads_of(text::join(route, "\n"), line));
    }
}

}  // namespace
}  // namespace stanze::tests
