#include <filesystem>
#include <string>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/file/text_warnings.hpp"
#include "world/proof/secret_warnings.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

// Returns all that a player is offered: by "actions", by each menu and for completion.
std::string all_on_offer(Table& table) {
    std::string shown = text::join(table.game().actions(Table::id(0), in_english), "\n");
    shown +=
        text::join(table.game().welcome(Table::id(0), in_english).verbs, "\n") + table.type("help");
    for (const char* line : {"actions", "actions me", "actions lamp"}) {
        shown += table.type(line);
        const Event answer = table.events(EventKind::options).at(0);
        for (const MenuItem& item : answer.menu) {
            shown += item.label + item.command.verb + item.command.text;
        }
    }
    return shown;
}

world::World hall_with_rules(const std::string& rules, const std::string& more = "") {
    return hall_with(more + R"("things": {"lamp": {"name": "lamp", "in": "hall"}}, "rules": [)" +
                     rules + "]");
}

TEST_CASE("codes and passwords that are written as verbs are secret by default") {
    Table table(hall_with_rules(R"(
        {"on": {"verb": "marcar 1492"}, "do": [{"set": "open"}, {"tell": "Clic."}]},
        {"on": {"verb": "marcar"}, "do": [{"tell": "No."}]},
        {"on": {"verb": "say plátano"}, "do": [{"tell": "Sí."}]},
        {"on": {"verb": "say", "answer": "mango"}, "do": [{"tell": "Sí."}]},
        {"on": {"verb": "responder año"}, "do": [{"tell": "Sí."}]},
        {"on": {"verb": "press 7"}, "secret": false, "do": [{"tell": "Ding."}]})"));
    CHECK_THAT(all_on_offer(table), Contains("marcar") && Contains("press 7") &&
                                        !Contains("1492") && !Contains("tano") &&
                                        !Contains("mango") && !Contains("responder"));
    CHECK(table.type("responder año") == "Sí.");
    CHECK(table.type("marcar 1492") == "Clic.");
    CHECK(table.read_by(1) == "p0 does something that you cannot make out.");
    CHECK(table.events(EventKind::acted).at(0).cue.empty());
}

TEST_CASE("a secret rule is in no list, menu or suggestion, but works") {
    const bool is_secret = GENERATE(true, false);
    const std::string secret = is_secret ? R"("secret": true,)" : "";
    Table table(hall_with_rules(R"({"on": {"verb": "burnish", "thing": "lamp"}, )" + secret +
                                    R"( "do": [{"tell": "A genie!"}]},
           {"on": {"verb": "xyzzy"}, )" +
                                    secret + R"( "do": [{"tell": "Poof."}]})",
                                R"("synonyms": {"xyzzy": ["plugh"]},)"));
    const auto shows = [](const std::string& text, const char* word) {
        return text.find(word) != std::string::npos;
    };
    const std::string offered = all_on_offer(table);
    CHECK(shows(offered, "burnish") == !is_secret);
    CHECK(shows(offered, "xyzzy") == !is_secret);
    CHECK(shows(table.type("xyzzi"), "xyzzy") == !is_secret);
    CHECK(shows(table.type("plugg"), "plugh") == !is_secret);
    CHECK(shows(table.type("eat lamp"), "burnish") == !is_secret);
    CHECK(table.type("burnish lamp") == "A genie!");
    CHECK(table.type("plugh") == "Poof.");
}

std::string secret_warnings_of(const world::World& world) {
    std::string all;
    for (const world::Problem& warning : world::warnings_about_secrets(world)) {
        all += warning.message;
    }
    return all;
}

TEST_CASE("check warns of a secret that is shown") {
    const auto rule = [](const std::string& trigger, const std::string& more = "") {
        return R"({"on": {)" + trigger + "}, " + more + R"( "do": [{"tell": "Yes."}]})";
    };
    const auto warnings = [](const std::string& rules, const std::string& more = "") {
        return secret_warnings_of(hall_with_rules(rules, more));
    };
    CHECK_THAT(warnings(rule(R"("verb": "xyzzy")")),
               Contains(R"("xyzzy" looks like a secret, but)"));
    CHECK_THAT(warnings(rule(R"("verb": "hum red blue")") + ',' + rule(R"("verb": "hum")")),
               Contains(R"("hum red blue" looks like a secret, but)"));
    CHECK_THAT(warnings(rule(R"("verb": "answer echo")")), Contains("so it is not shown"));
    const std::string code = rule(R"("verb": "dial", "answer": ["1492", "echo"])");
    CHECK_THAT(
        warnings(code,
                 R"("characters": {"c": {"name": "C", "in": "hall", "topics": {"echo": "Hm."}}},)"),
        Contains(R"("echo" is shown by the topic "echo")"));
    CHECK_THAT(warnings(code + R"(, {"on": {"start": true}, "do": [{"decide": "?",
                   "choices": [{"say": "I think that it is 1492."}]}]})"),
               Contains(R"("1492" is shown by the choice)"));
    for (const std::string& harmless :
         {code, rule(R"("verb": "xyzzy")", R"("secret": false,)"), rule(R"("verb": "say friend")"),
          rule(R"("verb": "jump off")") + ',' + rule(R"("verb": "jump")"),
          rule(R"("verb": "rub lamp")") + ',' + rule(R"("verb": "rub")")}) {
        CHECK(warnings(harmless).empty());
    }
}

TEST_CASE("the examples get no warnings about secrets or placeholders") {
    std::size_t worlds = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator("examples")) {
        if (entry.path().filename() == "world.json") {
            CAPTURE(entry.path().string());
            const std::string source = text_of_file(entry.path());
            const world::World world = world_from(source);
            CHECK(secret_warnings_of(world).empty());
            const auto document = world::Document::parse(source);
            CHECK(world::warnings_about_texts(world, document->root()).empty());
            ++worlds;
        }
    }
    CHECK(worlds > 1);
}

}  // namespace
}  // namespace stanze::tests
