#include <fmt/format.h>
#include <rapidcheck.h>

#include "schema/limits.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/mill_commands.hpp"
#include "tests/world/table.hpp"
#include "world/file/document.hpp"

namespace stanze::tests {
namespace {

using namespace std::string_literals;

std::string faults_of(const std::string& source) {
    const auto world = world::load_world(source);
    std::vector<std::string> lines;
    for (const auto& problem : world ? std::vector<world::Problem>{} : world.error()) {
        lines.push_back(problem.to_string("w"));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string faults_with(const std::string& keys) {
    return faults_of(
        R"({"format": 1, "title": "T", "start": "hall", "rooms": {"hall": {"name": "Hall"}},)"
        "\n" +
        keys + "}");
}

TEST_CASE("a slip in the JSON is named with its place") {
    const auto [source, fault] = GENERATE(table<std::string, std::string>({
        {"", "w:1:1: The file ends too soon: a closing } or ] is missing, or the file is empty."},
        {"{\n \"a\": 1,\n}", "w:3:1: Remove the comma before this }."},
        {"{\"é\": 1 \"b\": 2}", "w:1:9: A comma is missing before this."},
        {"{“a”: 1}", "w:1:2: JSON needs straight double quotes (\") around text."},
        {"{\"a\": \"caf\xE9\"}", "w:1:7: This text is not UTF-8. Save the file as UTF-8."},
        {"\xFF\xFE{\0"s,
         "w:1:4: This is not UTF-8 text (UTF-16, perhaps). Save the file as UTF-8."},
        {std::string(100'000, '['), "w:1:65: This is nested too deeply: the limit is 64 levels."},
        {R"({"format": 2, "x": 1})",
         "w:1:12: This world is in format 2, which needs a newer Stanze."},
    }));
    CHECK(faults_of(source) == fault);
}

TEST_CASE("a file past the size limit is refused") {
    CHECK(faults_of(std::string(limits::world_file_bytes + 1, ' ')) ==
          "w:1:1: The file is too large: the limit is 64 MiB.");
}

TEST_CASE("a fault in the world is named with its place and a remedy") {
    const auto [keys, fault] = GENERATE(table<std::string, std::string>({
        {R"("thigns": {})", R"(w:2:1: "thigns" is not a key of a world. Did you mean "things"?)"},
        {R"("things": {"a": {"name": "a", "in": "hal"}})",
         R"(w:2:37: No room or thing or character has the id "hal". Did you mean "hall"?)"},
        {R"("things": {"a": {}})", R"(w:2:17: "name" is missing: a thing needs one.)"},
        {R"("things": {"a": {"name": 3}})", "w:2:26: Expected text in quotes here, not a number."},
        {R"("things": {"a": {"name": "a", "in": "a"}})",
         R"(w:2:17: "a" is inside itself. Change its "in".)"},
        {R"("things": {"@1": {"name": "a"}})", "w:2:12: An id cannot begin with @."},
        {R"("title": "U")", R"(w:2:1: The key "title" comes twice here. Rename or remove one.)"},
        {R"("things": {"hall": {"name": "a"}})",
         R"(w:2:12: The id "hall" is already used on line 1. Rooms, things and characters each need an id of their own.)"},
        {R"("rules": [{"on": {"verb": "x"}, "do": [{"tel": "Hi"}]}])",
         R"(w:2:40: There is no effect "tel". Did you mean "tell"?)"},
        {R"("rules": [{"on": {"verb": "x"}, "if": [{"has": "hall"}], "do": []}])",
         R"(w:2:48: "hall" is a room, but a thing is needed here.)"},
    }));
    CHECK(faults_with(keys) == fault);
}

TEST_CASE("all faults come in one run and in the order of the file") {
    CHECK(faults_with("\"rules\": 1,\n\"intro\": []") ==
          "w:2:10: Expected a list in [ ] here, not a number.\n"
          "w:3:10: Expected text in quotes here, not a list in [ ].");
}

TEST_CASE("a file as Windows saves it plays the same") {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : text_of_file("tests/worlds/mill.json")) {
        saved += c == '\n' ? "\r\n"s : std::string(1, c);
    }
    saved.replace(saved.find("\"north\""), 7, "\"North\"");
    CHECK(Table(world_from(saved)).type("n") == Table(mill()).type("n"));
}

TEST_CASE("each entry keeps its line, among comments") {
    const auto document = world::Document::parse(
        "{\"a\": 1/* x */,\n// Why.\n// And how.\n\"b\": \"//\\\"\", \"c\": 2}");
    const auto members = document.value().root().members();
    REQUIRE(members.size() == 3);
    CHECK(members[1].key.place().line == 4);
    CHECK(members[1].value.text() == "//\"");
}

TEST_CASE("a damaged world is either refused with a place or can be played") {
    const std::string whole = text_of_file("tests/worlds/mill.json");
    CHECK(rc::check([&](unsigned seed) {
        std::mt19937 random(seed);
        std::string source = whole;
        // Most random bytes would break the JSON; swapping two quoted words gets past that.
        const auto any_word = [&] {
            const auto start = source.find(": \"", random() % (source.size() - 100)) + 3;
            return std::pair(start, source.find('"', start) - start);
        };
        const auto [from, from_size] = any_word();
        const auto [to, to_size] = any_word();
        source.replace(to, to_size, source.substr(from, from_size));
        if (random() % 4 == 0) {
            source[random() % source.size()] = static_cast<char>(random());
        }
        auto world = world::load_world(source);
        if (!world) {
            RC_ASSERT(world.error().front().place.line <= 60U);
            return;
        }
        Table table(std::move(*world));
        for (int turn = 0; turn < 30; ++turn) {
            RC_ASSERT(!table.type(any_mill_command(random)).empty());
        }
    }));
}

}  // namespace
}  // namespace stanze::tests
