#include <regex>

#include "schema/language/pack.hpp"
#include "server/state/keywords.hpp"
#include "server/state/wordings.hpp"
#include "tests/community/club.hpp"
#include "world/translation/translations.hpp"

namespace stanze::tests {
namespace {

world::World mill_in_spanish_too() {
    const std::string source = text_of_file("tests/worlds/mill.json");
    world::World world = world_from(source);
    world::add_translations(world, source, {{"translations/es.po", R"(
msgid "The Mill"
msgstr "El molino"

msgid "Yard"
msgstr "el patio"

msgid "tin scoop"
msgstr "la pala"
)"}});
    return world;
}

struct Polyglots : WorldClub {
    explicit Polyglots(bool has_lobby = false) : WorldClub(mill_in_spanish_too(), has_lobby) {}

    std::string hello(const std::string& connection, server::LanguageWish wish,
                      bool resume = false) {
        server::Caller asking = caller(connection);
        asking.wish = std::move(wish);
        read(connection);
        coordinator->open(asking, resume);
        pass();
        return read(connection);
    }

    std::string language_of(const std::string& name) const {
        return coordinator->state().presence.at(name)->language.code();
    }

    bool is_anybody_out_of_step() const {
        return std::ranges::any_of(shown, [](const auto& any) { return any.second.has_gap; });
    }
};

struct PolyglotParties : Polyglots {
    PolyglotParties() : Polyglots(true) {}
};

std::size_t times_in(const std::string& text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

TEST_CASE_METHOD(Polyglots, "a player's language is their choice, their locale's or the world's") {
    CHECK_THAT(hello("ada", {.locales = {"fr", "de-AT", "es_MX.UTF-8", "en"}}),
               Contains("El molino"));
    hello("bo", {.choice = "Deutsch", .locales = {"es"}});
    hello("cy", {.choice = "Klingon", .locales = {"de"}});
    CHECK(language_of("ada") + language_of("bo") + language_of("cy") == "esdeen");

    // The command works in each of the world's languages, whichever the typist has.
    CHECK(as("cy", "perfil idioma es").starts_with("Idioma: Español\n"));

    // Neither a restart, a resumed hello nor a second client that asks for nothing changes one.
    CHECK(as("bo", "Profil Sprache english").starts_with("Language: English\n"));
    start();
    hello("bo", {.choice = "de"}, /*resume=*/true);
    hello("ada/phone", {});
    CHECK(language_of("ada") + language_of("bo") == "esen");

    forget();
    type("ada", "perfil idioma de");
    pass();
    const std::vector<Update> updates = shown["ada/phone"].updates;
    REQUIRE(updates.size() == 2);
    CHECK(updates[0].welcome.value().language == "de");
    CHECK(updates[0].welcome.value().languages == std::vector<std::string>{"en", "es"});
    CHECK(updates[1].view.value().scene.room.name == "Yard");
    const Event answer = shown["ada"].updates.at(0).events.at(0);
    CHECK((answer.profile && answer.profile->language == "de"));
    CHECK_THAT(read("ada"), Contains("nicht ins Deutsche übersetzt"));

    CHECK_THAT(as("ada", "profile language xx"), Contains("Die Sprache „xx“ gibt es hier nicht."));
    CHECK(as("ada", "profile language auto").starts_with("Idioma: Español (automático)"));
    as("ada", "perfil idioma de");
    as("ada", "Profil loeschen ada");
    for (const server::Profile& stored : disk.read(&server::Tables::load).profiles) {
        CHECK((stored.name == "bo" || stored.name == "cy" ||
               (stored.language + stored.locales).empty()));
    }
    CHECK_FALSE(is_anybody_out_of_step());
}

TEST_CASE_METHOD(Polyglots, "onlookers of one language share an update, and read each thing once") {
    join({"ada", "bo", "cy"});
    hello("ana", {.locales = {"es"}});
    hello("eva", {.locales = {"es"}});
    forget();
    deliveries = 0;
    CHECK(as("ada", "take scoop") == "You take the tin scoop.");
    CHECK(deliveries == 3);
    CHECK(read("bo") == "ada takes the tin scoop.");
    CHECK_THAT(read("ana"), Contains("pala") && !Contains("scoop") && !Contains("\n"));

    as("ana", "decir ¡hola!");
    CHECK(read("bo") == "ana says: ¡hola!");
    forget();
    as("bo", "profile name Bob");
    CHECK(read("cy") == "bo is now called Bob.");
    CHECK(read("eva") == "bo ahora se llama Bob.");

    console("mute ana 10m");
    CHECK_THAT(read("ana"), Contains("Un moderador te ha silenciado hasta el "));
    CHECK(as("ana", "decir hola") == "Un moderador te ha silenciado, así que nadie lo ha oído.");
    CHECK(read("cy").empty());
    CHECK(as("ana", "perfil idioma en").starts_with("Language: English"));
    as("ada", "drop scoop");
    CHECK(read("ana") == "ada drops the tin scoop.");
    CHECK_FALSE(is_anybody_out_of_step());
}

TEST_CASE_METHOD(Polyglots,
                 "a recap is in its reader's language, and an unread language is let go") {
    join({"ada"});
    hello("ana", {.locales = {"es"}});
    as("ada", "say hello");
    drop("ana");
    as("ada", "take scoop");
    pass(1s);
    start();
    const std::string recap = hello("ana", {.locales = {"es"}});
    CHECK_THAT(recap, Contains("Antes:\n  ada dice: hello\nMientras no estabas:\n  ada ") &&
                          !Contains("scoop"));
    CHECK(times_in(as("ada", "recap"), "scoop") == 1);
    as("ana", "perfil idioma de");
    CHECK_THAT(as("ana", "Rückblick"), Contains("ada sagt: hello"));

    drop("ana");
    pass(16min);
    CHECK(open_game->languages() == std::vector{in_english});
}

TEST_CASE_METHOD(PolyglotParties,
                 "a party's members, spectators and transcripts each have their language") {
    hello("ana", {.locales = {"es"}});
    hello("uwe", {.choice = "de"});
    open("bo");
    CHECK_THAT(as("ana", "grupo nuevo Los Tres rey"),
               Contains("Has creado el grupo Los Tres, en modo rey."));
    CHECK_THAT(as("uwe", "gruppe liste"),
               Contains("Gruppen:\n  Los Tres: 1 von 4 Plätzen besetzt"));
    as("uwe", "Gruppe zuschauen los tres");
    as("bo", "party join Los Tres");
    CHECK_THAT(read("uwe"), Contains("bo kommt zum Zuschauen in die Gruppe."));
    as("ana", "party seat bo");
    CHECK_THAT(as("ana", "grupo modo turnos 2 dias"), Contains("del 1 al 86400"));
    CHECK_THAT(as("ana", "grupo modo turnos 2 horas"), Contains("al cabo de 2 horas"));
    CHECK_THAT(read("bo"), Contains("The mode is timed now: the seats move on after 2 hours."));
    as("ana", "grupo empezar");
    forget();

    CHECK_THAT(as("ana", "take pala"), Contains("la pala"));
    CHECK(read("bo") == "ana takes the tin scoop.");
    const std::string watched = read("uwe");
    CHECK_THAT(watched, Catch::StartsWith("ana> take pala\n") && Contains("tin scoop"));
    CHECK(times_in(watched, "\n") == 1);
    CHECK(as("uwe", "sag gut so") == "[Gruppe] uwe sagt: gut so");
    CHECK(read("ana") == "[grupo] uwe dice: gut so");

    // The spectator goes on counting the news of an actor who changes language.
    as("ana", "perfil idioma de");
    as("ana", "profile language es");
    as("ana", "drop scoop");
    CHECK_FALSE(is_anybody_out_of_step());

    const std::string spanish = as("ana", "grupo transcripcion");
    CHECK_THAT(spanish, Catch::StartsWith("El molino: el grupo Los Tres") && !Contains("party") &&
                            !Contains("You ") && !Contains("\x1F"));
    const std::string english = console("transcript Los Tres");
    CHECK(times_in(english, "The party Los Tres starts.") == 1);
    CHECK_THAT(english,
               Contains("ana> take pala\nYou take the tin scoop.") && !Contains("la pala"));
}

TEST_CASE_METHOD(PolyglotParties,
                 "a transcript has clicks, and what its reader has missed, in their language") {
    hello("ana", {.locales = {"es"}});
    open("bo");
    as("bo", "party new crew");
    as("ana", "party join crew");
    as("bo", "party start");
    drop("ana");
    pass(16min);
    start();
    send("bo", Command{.verb = "take", .thing = {"scoop"}});
    pass(16min);
    as("bo", "drop ladle");
    CHECK_THAT(hello("ana", {.locales = {"es"}}), Contains("pala") && !Contains("scoop"));
    CHECK_THAT(as("bo", "party transcript"), Contains("bo> take tin scoop\n"));
    as("bo", "profile language es");
    CHECK_THAT(as("bo", "party transcript"), Contains("bo> recoger pala\n") && !Contains("scoop"));
}

TEST_CASE_METHOD(Polyglots,
                 "a moderator types and reads their language, and the log stays English") {
    join({"bo", "yo"});
    hello("ana", {.locales = {"es"}});
    console("rank ana moderator");
    CHECK_THAT(as("ana", "mod ayuda"), Contains("\n  mod silenciar JUGADOR [TIEMPO] [MOTIVO]: "));
    CHECK_THAT(as("ana", "mod silenciar bo durante 2 semanas por ruido"),
               Contains("sin voz hasta el"));
    CHECK_THAT(read("bo"), Contains("A moderator has muted you until ") && Contains(": por ruido"));
    CHECK_THAT(as("ana", "mod panorama"), Contains("patio, sin voz)"));
    CHECK_THAT(as("ana", "mod dar bo pala"), Contains("Ya lo tiene bo.") && !Contains("scoop"));
    CHECK(read("bo") == "A moderator gives you the tin scoop.");
    // A player's name comes before a keyword that is not English.
    CHECK_THAT(as("ana", "mod teletransportar yo a hoist"), Contains("yo está ahora en: Hoist"));
    CHECK_THAT(console("log"), Contains("ana: mute bo") && Contains("ana: teleport yo - Hoist"));
}

TEST_CASE("a change of language asks an open question again") {
    WorldClub club(world_from(R"({"format": 1, "title": "T", "start": "vault",
        "rooms": {"vault": {"name": "Vault"}},
        "things": {"safe": {"name": "safe", "in": "vault", "fixed": true}},
        "rules": [{"on": {"verb": "dial", "thing": "safe", "answer": ["7"], "asks": "Which number?"},
                   "do": [{"win": "Open."}]}]})"),
                   false);
    club.join({"ada"});
    club.as("ada", "dial safe");
    CHECK_THAT(club.as("ada", "profile language es"), Contains("Which number?"));
    CHECK_THAT(club.as("ada", "7"), Contains("Open."));
}

TEST_CASE("a player may choose a language where there is no community") {
    Rig rig;
    rig.join({"ada"});
    rig.type("ada", "profile language es");
    rig.type("ada", "perfil idioma");
    rig.disk.finish_all();
    CHECK_THAT(rig.read("ada"), Contains("Idioma: Español") && Contains("«perfil idioma IDIOMA»"));
}

TEST_CASE("each pack's command words are distinct, and those that its texts show exist") {
    const std::regex shown_command(R"(\{(party|mod)\} ([^ ,.{}"]+?)(?:[ ,.{}"]|»|“|$))");
    for (const Language language : Language::all()) {
        const Pack& pack = language.pack();
        const auto rows_for = [&](const std::string& table, const std::string& word) {
            return std::ranges::count_if(pack.table(table).rows, [&](const WordTable::Row& row) {
                return server::is_word_for(table, row.key, word, language);
            });
        };
        for (const std::string table : {"server_commands", "party_commands", "mod_commands"}) {
            for (const WordTable::Row& row : pack.table(table).rows) {
                for (const std::string& word : row.words) {
                    INFO(word);
                    CHECK(rows_for(table, word) == 1);
                }
            }
        }
        for (const Pack::Entry& entry : pack.own_messages()) {
            for (std::sregex_iterator match(entry.source.begin(), entry.source.end(),
                                            shown_command);
                 entry.file.starts_with("messages/server/") && match != std::sregex_iterator();
                 ++match) {
                INFO(entry.source);
                CHECK(rows_for(match->str(1) + "_commands", match->str(2)) == 1);
            }
        }
    }
}

TEST_CASE("a stored text keeps a wording for each language, whatever a player has written") {
    const Language spanish = Language::of_locale("es").value();
    const Language german = Language::of_locale("de").value();
    std::string wordings;
    server::add_wording(wordings, spanish,
                        "hola \x1F"
                        "de falso");
    CHECK(server::best_wording(wordings, in_english) == "hola  de falso");
    CHECK_FALSE(server::wording_in(wordings, german));
    server::add_wording(wordings, in_english, "hello");
    CHECK(server::best_wording(wordings, german) == "hello");
    CHECK(server::best_wording(wordings, spanish) == "hola  de falso");
}

}  // namespace
}  // namespace stanze::tests
