#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

world::World hall_with_secrets() {
    return hall_with(R"("things": {
        "lamp": {"name": "brass lamp", "in": "hall"},
        "safe": {"name": "safe", "in": "hall", "fixed": true},
        "spade": {"name": "spade", "in": "yard"},
        "pump": {"name": "pump", "in": "yard", "fixed": true}},
      "rules": [
        {"on": {"verb": "dial", "thing": "safe", "answer": ["swordfish"]}, "do": [{"tell": "Click."}]},
        {"on": {"verb": "say abracadabra"}, "do": [{"tell": "Poof."}]}])");
}

// Returns "LINE/WORDS/THING", or "uncounted".
std::string kept_of(Table& table, const std::string& line, Language language = in_english) {
    table.note(table.game().play(Table::id(0), Line{line}, language).value_or(world::Outcome{}));
    const auto& kept = table.last().misunderstanding;
    return kept ? kept->line + '/' + kept->words + '/' + kept->thing.value : "uncounted";
}

TEST_CASE("a misunderstood line that is clearly a command is kept, with its unknown words") {
    Table table(hall_with_secrets());
    CHECK(kept_of(table, "Burnish the lamp!") == "burnish the lamp/burnish/lamp");
    CHECK(table.last().misunderstanding->room.value == "hall");
    CHECK(table.last().misunderstanding->kind == world::Misunderstanding::Kind::verb);
    CHECK(kept_of(table, "please burnish lamp") == "burnish lamp/burnish/lamp");
    CHECK(kept_of(table, "zhuzh the lamp up") == "zhuzh the lamp up/zhuzh up/lamp");
    CHECK(kept_of(table, "look. burnish lamp") == "burnish lamp/burnish/lamp");
    CHECK(kept_of(table, "take lantern") == "take lantern/lantern/");
    CHECK(kept_of(table, "X PIÑATA") == "x piñata/piñata/");
    CHECK(kept_of(table, "take brass lantern") == "take …//");
    CHECK(kept_of(table, "put lamp on the ledge") == "put lamp on the ledge/ledge/");
    CHECK(kept_of(table, "talk to the barman") == "talk to the barman/barman/");
    CHECK(kept_of(table, "wear hat") == "wear hat/hat/");
    CHECK(kept_of(table, "open pump") == "open pump/pump/");
    CHECK(kept_of(table, "go to the pub") == "go to the pub/pub/");
    CHECK(table.last().misunderstanding->kind == world::Misunderstanding::Kind::place);
}

TEST_CASE("a line is not counted if it is understood, is speech, or names what is elsewhere") {
    Table table(hall_with_secrets());
    for (const char* line : {"take lamp", "north", "take spade", "say burnish lamp", "@p1 burnish",
                             "whisper to nobody burnish lamp", "@burnish", ""}) {
        INFO(line);
        CHECK(kept_of(table, line) == "uncounted");
    }
    table.act(Command{.verb = "burnish", .text = "lamp"});
    CHECK_FALSE(table.last().misunderstanding);
}

TEST_CASE("no word is kept of what may be chat, a name, an address or a code") {
    Table table(hall_with_secrets());
    const std::vector<std::pair<const char*, const char*>> lines{
        {"my teacher is awful", "teacher"},
        {"see you at 5", "you"},
        {"ich bin müde", "müde"},
        {"mi profe es horrible", "profe"},
        {"emily", "emily"},
        {"hunter2", "hunter"},
        {"correcthorse", "horse"},
        {"stupid lamp", "stupid"},
        {"emily broke the lamp", "emily"},
        {"emily, burnish the lamp", "emily"},
        {"burnish lamp with emily", "emily"},
        {"burnish lamp, it is for emily", "emily"},
        {"burnish p1", "p1"},
        {"burnish emily lamp", "emily"},
        {"burnish emilys brass lamp", "emily"},
        {"take my pills", "pills"},
        {"take my sister emily to hospital", "emily"},
        {"take emily to hospital", "emily"},
        {"x Emily", "emily"},
        {"talk to emily", "emily"},
        {"kiss emily", "emily"},
        {"attack johnson", "johnson"},
        {"give lamp to emily", "emily"},
        {"go away", "away"},
        {"go to leeds", "leeds"},
        {"open elm street", "elm"},
        {"open 12 elm street", "elm"},
        {"use ada@example.org", "ada"},
        {"open example.org", "example"},
        {"use 07700900123", "077"},
        {"use fourteen", "fourteen"},
        {"use TrOuBaDoR", "troubador"},
        {"type letmein", "letmein"},
        {"enter letmein", "letmein"},
        {"use swordfish on safe", "swordfish"},
        {"use swordfsh", "swordfsh"},
        {"swordfish safe", "swordfish"},
        {"use abracadabra", "abracadabra"},
        {"wisper lamp", "wisper"},
        {"use \"tulip\"", "tulip"},
        {"take \x1b[2Jtulip", "tulip"}};
    for (const auto& [line, secret] : lines) {
        INFO(line);
        CHECK_THAT(kept_of(table, line), !Catch::Contains(secret));
    }
    CHECK(kept_of(table, "my teacher is awful") == "//");
}

TEST_CASE("misunderstood lines are sifted in the language that they were typed in") {
    const auto world_in = [](const std::string& code, const std::string& lamp) {
        return Table(hall_with(R"("language": ")" + code + R"(", "things": {"lamp": {"name": ")" +
                               lamp + R"(", "in": "hall"}})"));
    };
    Table spanish = world_in("es", "lámpara");
    const Language es = spanish.game().state().world().language;
    CHECK(kept_of(spanish, "bruñir la lámpara", es) == "bruñir la lámpara/bruñir/lamp");
    CHECK(spanish.last().misunderstanding->language == es);
    CHECK(kept_of(spanish, "coge el candil", es) == "coge el candil/candil/");
    CHECK_THAT(kept_of(spanish, "mirar a lucía", es), !Catch::Contains("luc"));
    Table german = world_in("de", "Lampe");
    const Language de = german.game().state().world().language;
    CHECK(kept_of(german, "wienere die Lampe", de) == "wienere die lampe/wienere/lamp");
    CHECK(kept_of(german, "nimm die Gießkanne", de) == "nimm die gießkanne/gießkanne/");
    CHECK(kept_of(german, "Laterne nehmen", de) == "laterne nehmen/laterne/");
    CHECK_THAT(kept_of(german, "sprich mit der Emilia", de), !Catch::Contains("emilia"));
}

}  // namespace
}  // namespace stanze::tests
