#include <SQLiteCpp/SQLiteCpp.h>

#include "agents/runtime/files.hpp"
#include "schema/migrations/migrations.hpp"
#include "server/store/database_file.hpp"
#include "server/store/tables.hpp"
#include "tests/support/catch.hpp"

namespace stanze::server {
namespace {

using namespace std::string_literals;
using Catch::Contains;

struct Folder {
    agents::TemporaryFolder folder;
    std::filesystem::path file = folder / "stanze.db";
};

TEST_CASE_METHOD(Folder, "the database is durable at each commit") {
    const auto database = open_database(file, "w", migrations());
    CHECK(database->execAndGet("PRAGMA journal_mode").getString() == "wal");
    CHECK(database->execAndGet("PRAGMA synchronous").getInt() == 2);
}

TEST_CASE_METHOD(Folder, "any bytes are stored as they are") {
    const Fact fact{"place", "'); DROP TABLE facts; --", "é", "\0\xFF'"s};
    const Fact erased{"flag", "", "f", "1"};
    CHECK(Tables(file, "w").commit({GameFact{open_game, fact}, GameFact{open_game, erased},
                                    GameFact{open_game, {"flag", "", "f", std::nullopt}}}));
    CHECK(Tables(file, "w").load_game(open_game).facts == std::vector{fact});
}

TEST_CASE_METHOD(Folder, "a commit that fails leaves nothing and the next one works") {
    Tables tables(file, "w");
    const Account ada{AccountId{1}, "ada@a", "Ada"};
    CHECK_FALSE(tables.commit({ada, ada}));
    CHECK(tables.load().accounts.empty());
    CHECK(tables.commit({ada}));
}

TEST_CASE_METHOD(Folder, "a migration runs once and wholly or not at all") {
    auto steps = migrations();
    steps.emplace_back("CREATE TABLE later (x); SELECT nonsense;");
    CHECK_THROWS_AS(open_database(file, "w", steps), Failure);
    CHECK_FALSE(open_database(file, "w", migrations())->tableExists("later"));
    steps.back() = "CREATE TABLE later (x);";
    open_database(file, "w", steps);
    CHECK(open_database(file, "w", steps)->tableExists("later"));
    CHECK_THROWS_WITH(check_database(file, "w"), Contains("newer version"));
}

TEST_CASE_METHOD(Folder, "a database of the first version opens whole") {
    open_database(file, "w", std::span<const std::string_view>(migrations()).first(1))
        ->exec(
            "INSERT INTO accounts VALUES (1, 'Ada'); INSERT INTO addresses VALUES ('ada@a', 1);"
            "INSERT INTO characters VALUES (1, 1, '@1'); INSERT INTO seats VALUES (1, 1, 1);"
            "INSERT INTO facts VALUES (1, 'place', 'lamp', '', CAST('@1' AS BLOB));"
            "INSERT INTO receipts VALUES (1, 'c', 7, 1); INSERT INTO screens VALUES ('group', "
            "'ada@a/x', 'ada@a')");
    Tables tables(file, "w");
    const Saved saved = tables.load();
    CHECK(saved.profiles.at(0).name == "Ada");
    CHECK(saved.seats.at(0).account == saved.accounts.at(0).id);
    CHECK(saved.receipts.at(0).last_order == 7);
    CHECK(saved.connections.at(0).connection == Connection{EndpointKind::group_chat, "ada@a/x"});
    CHECK(tables.load_game(open_game).facts == std::vector<Fact>{{"place", "lamp", "", "@1"}});
}

TEST_CASE_METHOD(Folder,
                 "a database of the second version keeps its large values and transcripts") {
    open_database(file, "w", std::span<const std::string_view>(migrations()).first(2))
        ->exec(
            "INSERT INTO games VALUES (2); INSERT INTO saves VALUES (2, 's', 5);"
            "INSERT INTO facts VALUES (2, 'f', '', 'big', zeroblob(20000)), (2, 'f', '', 'small', "
            "x'61');"
            "INSERT INTO saved_facts VALUES (2, 's', 'f', '', 'big', zeroblob(30000));"
            "INSERT INTO passages VALUES (2, 7, NULL, 'One.'), (2, 8, NULL, 'Two.')");
    Tables tables(file, "w");
    const GameId game{2};
    const SavedGame saved = tables.load_game(game);
    CHECK(saved.facts ==
          std::vector<Fact>{{"f", "", "big", std::string(20000, '\0')}, {"f", "", "small", "a"}});
    CHECK(tables.facts_of_save(game, "s") ==
          std::vector<Fact>{{"f", "", "big", std::string(30000, '\0')}});
    CHECK(tables.bytes_of_saves(game, "") == 30004);
    const std::vector<Passage> passages = tables.transcript(game, AccountId{9});
    REQUIRE(passages.size() == 2);
    CHECK(passages[1].text == "Two.");
    CHECK(passages[1].number == saved.last_passage);
    CHECK(open_database(file, "w", migrations())->execAndGet("PRAGMA auto_vacuum").getInt() == 1);
}

TEST_CASE_METHOD(Folder,
                 "saves share a large value, and its space comes back with the last of them") {
    const auto megabytes = [&] {
        return (std::filesystem::file_size(file) +
                std::filesystem::file_size(file.string() + "-wal")) /
               1'000'000;
    };
    Tables tables(file, "w");
    const GameId game{2};
    const Fact large{"file", "", "a", std::string(3'000'000, 'x')};
    const Fact small{"file", "", "a", "x"};
    REQUIRE(tables.commit({Account{AccountId{1}, "ada@a", "Ada"},
                           PartySettings{game, "p", AccountId{1}}, GameFact{game, large},
                           Save{game, "one"}, Save{game, "two"}, Save{game, "three"},
                           GameFact{game, small}, DeletedSave{game, "one"}}));
    CHECK(megabytes() == 3);
    CHECK(tables.load_game(game).facts == std::vector{small});

    REQUIRE(
        tables.commit({LoadedSave{game, "two", Save{game, "two"}}, DeletedSave{game, "three"}}));
    CHECK(tables.load_game(game).facts == std::vector{large});
    CHECK(tables.facts_of_save(game, "two") == std::vector{small});
    CHECK(tables.load().saves.size() == 1);

    const bool ends_party = GENERATE(false, true);
    REQUIRE(tables.commit(
        ends_party ? Writes{Save{game, "two"}, EndedParty{game}}
                   : Writes{Save{game, "two"}, GameFact{game, small}, DeletedSave{game, "two"}}));
    CHECK(megabytes() == 0);
}

TEST_CASE_METHOD(Folder, "another program's database is left alone") {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec("CREATE TABLE recipes (x)");
    CHECK_THROWS_WITH(check_database(file, "w"), Contains("not a Stanze database"));
}

TEST_CASE_METHOD(Folder, "only the accounts of the home domain follow it") {
    Tables tables(file, "w");
    tables.set_home_domain("a.test");
    CHECK(tables.commit({Account{AccountId{1}, "ada@a.test", "Ada"},
                         Account{AccountId{2}, "bo@a.test.example", "Bo"}}));
    tables.set_home_domain("b.test");
    std::vector<std::string> addresses;
    for (const Account& account : tables.load().accounts) {
        addresses.push_back(account.address);
    }
    CHECK_THAT(addresses, Catch::UnorderedEquals<std::string>({"ada@b.test", "bo@a.test.example"}));
}

}  // namespace
}  // namespace stanze::server
