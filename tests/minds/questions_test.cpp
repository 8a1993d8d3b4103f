#include "tests/minds/house.hpp"
#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"
#include "world/translation/translations.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World with_a_sawyer(const std::string& translation = "", const std::string& file = "es.po") {
    const std::string source = house_file(
        resident("Tom", "hall",
                 R"(, "obeys": [], "loyalty": 100, "jobs": {"wood": 90, "fire": 20}, "shift": "day",
                    "lines": {"obey": ["Aye, {name}."]},
                    "answers": [{"keywords": ["weather"], "say": "Rain, {name}."}, {"say": "Eh?"}])"),
        amenity("bench", "hall", "saw") + amenity("drum", "hall", "drum"),
        R"({"on": {"verb": "jeer"}, "do": [{"stir": "anger", "by": 90}]})");
    world::World world = world_from(source);
    if (!translation.empty()) {
        add_translations(world, source, {{"translations/" + file, translation}});
    }
    return world;
}

std::string entry(const std::string& original, const std::string& translated) {
    return "msgid \"" + original + "\"\nmsgstr \"" + translated + "\"\n\n";
}

TEST_CASE("the crew say truly what they are doing, and why") {
    Stay stay(with_a_sawyer());
    REQUIRE(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "saw"; }));
    CHECK(stay.type("Tom, what are you doing?") ==
          "You say: Tom, what are you doing?\nTom says: Hall: I'm sawing.");
    for (const char* line :
         {"Tom, why are you doing that?", "ask tom why", "why are you sawing, Tom?",
          "say Tom, why?", "why are you doing that?"}) {
        CHECK_THAT(stay.type(line), Contains("I'm sawing. It's my shift, and I'm on woodwork."));
    }
    CHECK_THAT(stay.type("say Tom, could you drum?"), Contains("Aye, Ada.") && !Contains("Eh?"));
    REQUIRE(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "drum"; }));
    CHECK_THAT(stay.type("Tom, why?"), Contains("I'm drumming. You told me to."));
}

TEST_CASE("the crew say what they are good at, and how they are") {
    Stay stay(with_a_sawyer());
    CHECK_THAT(stay.type("Tom, what are you good at?"),
               Contains("Put me on woodwork: you won't find many better. On firefighting I just"));
    CHECK_THAT(stay.type("hello tom, how are you?"), Contains("I'm well enough"));
    stay.type("jeer");
    CHECK_THAT(stay.type("how are you?"), Contains("Cross, if you must know."));
}

TEST_CASE("questions and greetings carry through an intercom") {
    Stay stay(
        house(resident("Tom", "shed", R"(, "obeys": [], "pause": 3600, "jobs": {"wood": 60})"),
              R"(, "horn": {"name": "horn", "in": "hall", "intercom": true})"));
    for (const char* line :
         {"what are you good at, Tom?", "say Tom, what is your job?", "Tom, who are you?"}) {
        CHECK_THAT(stay.type(line), Contains("Tom answers, from afar: Put me on woodwork"));
    }
    for (const char* line : {"hi tom", "Tom, hello"}) {
        CHECK_THAT(stay.type(line), Contains("Tom answers, from afar: Shed:"));
    }
    CHECK_THAT(stay.type("everyone, hello"), Contains("You say: everyone, hello"));
}

TEST_CASE("a memory is passed on in the reader's language") {
    const world::World world = house(npc("Tom", "hall", "") + ',' + npc("Una", "hall", ""));
    world::NativeGame game(world);
    const Language spanish = Language::of_locale("es").value_or(in_english);
    game.set_languages({spanish});
    game.enter({"@1"}, "Ada");
    const auto said_by = [&](const char* npc, const Saying& saying) {
        const auto outcome = game.play({npc}, Command{.verb = "say", .sayings = {saying}});
        return !outcome || outcome->notifications.empty() ? ""
                                                          : outcome->notifications[0].event.words;
    };
    const Saying woken{.stock = "memory.woken", .person = {"@1"}, .other = {"Tom"}};
    CHECK(said_by("Tom", woken) == "Ada me sacó de la cama.");
    CHECK(said_by("Una", woken) == "Ada sacó de la cama a Tom.");
    // Only the author's own lines are filled in, so no mind can read a variable.
    CHECK(said_by("Tom", {.text = "{number logs}"}).empty());
}

TEST_CASE("a mind is ordered and heard in Spanish") {
    Stay stay(with_a_sawyer(entry("saw logs", "serrar troncos") + entry("sawing", "serrando") +
                            entry("woodwork", "carpintería") + entry("day shift", "turno de día") +
                            entry("Aye, {name}.", "A la orden, {name}.") +
                            entry("weather", "tiempo") + entry("Rain, {name}.", "Lluvia, {name}.")),
              1, "es");
    for (const char* line : {"Tom, sierra los troncos", "dile a Tom que sierre troncos",
                             "Tom, ve a serrar troncos, por favor", "Tom, saw logs"}) {
        CHECK_THAT(stay.type(line),
                   Contains("Tom, serrar troncos.") && Contains("A la orden, Ada."));
    }
    REQUIRE(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "saw"; }));
    CHECK_THAT(stay.type("Tom, ¿por qué haces eso?"),
               Contains("Estoy serrando. Me lo has mandado tú."));
    CHECK_THAT(stay.type("decir Tom, ¿y el tiempo?"), Contains("Lluvia, Ada."));
    CHECK_THAT(stay.type("tripulación"), Contains("Tom (turno de día; carpintería"));
}

TEST_CASE("every order that is listed in a language is understood in it") {
    const std::string code = GENERATE("es", "de");
    Stay stay(with_a_sawyer(code == "de" ? entry("saw logs", "Stämme zersägen") : "", "de.po"), 1,
              code);
    stay.type("Tom, stay there");
    const Language language = Language::of_locale(code).value_or(in_english);
    std::size_t orders = 0;
    for (const std::string& line : stay.simulation().game().actions({"@2"}, language)) {
        if (line.starts_with("Tom, ")) {
            ++orders;
            CHECK_THAT(stay.type(line), Contains(": " + line));
        }
    }
    CHECK(orders > 8);
    const std::string menu = code == "es" ? "ordenar a Tom" : "befiehl Tom";
    CHECK(std::ranges::count(stay.simulation().game().actions({"@2"}, language), menu) == 1);
    if (code == "de") {
        CHECK_THAT(stay.type("Tom, zersäge bitte die Stämme"), Contains("Tom, Stämme zersägen."));
    }
}

}  // namespace
}  // namespace stanze::tests
