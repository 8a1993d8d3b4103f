#include "tests/story/blorb.hpp"
#include "tests/story/reader.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using Case = std::pair<const char*, const char*>;

}  // namespace

TEST_CASE("Glulx and Glk give the results that their specifications call for") {
    const auto [command, expected] = GENERATE(values<Case>({
        {"integers", "-2 -3 -65 243 12 13 -7 -1 15 0 -128 2 52 unsigned"},
        {"floats", "C0600000 3F800000 C0400000 7FFFFFFF 3FF6A09E 667F3BCD 1 less"},
        {"calls", "15 6 42 4 2 2 1 3 17 "},
        {"written", "9029 255 "},
        {"filter", "aabb--1122cc"},
        {"searches", "1 -1 4 0 8 "},
        {"heap", "0 300 77 0 0 "},
        {"protect", "2 1 1 "},
        {"accelerated", "2 12 1 1 0 2 12 1 1 0 99 1 "},
        {"unicode", "SSÉ 4 "},
        {"files", "2 945 122 -1 a resource"},
        {"windows", "20 49 1 80 "},
        {"dates", "2024 3 1 5 "},
    }));
    CAPTURE(command);
    const std::int64_t slice = command == std::string("calls") ? 500 : 1;
    CHECK(Reader(illustrated(compiled("opcodes.ulx")), slice).type(command) == expected);
}

TEST_CASE("a Glulx story that breaks a rule is stopped, and the cause is named") {
    const auto [command, cause] = GENERATE(values<Case>({
        {"divide", "divided by zero"},
        {"read", "read outside its memory, at 0x7ffffff0"},
        {"write", "wrote where it may not, at 0x0"},
        {"recurse", "ran out of stack"},
        {"pop", "took a value from an empty stack"},
        {"jump", "its memory"},
        {"call", "called what is no function"},
        {"throw", "damaged its stack"},
        {"free", "freed memory that it had not allocated"},
        {"search", "does not end"},
        {"glk", "unknown Glk function 0x999"},
    }));
    CAPTURE(command);
    CHECK_THROWS_WITH(Reader(compiled("opcodes.ulx")).type(command), Contains(cause));
}

TEST_CASE("a story's file names lead nowhere but to the player's own files") {
    Reader reader(compiled("opcodes.ulx"));
    reader.type("files");
    CHECK(reader.glk().files.read("null.glkdata") == "α\nz");
    CHECK(story::glk::file_name("/etc/Pass<w>d.bak", story::glk::FileUsage::saved_game) ==
          "etcpasswd.glksave");
}

TEST_CASE("one player's accelerated functions are not another's") {
    Reader reader(compiled("opcodes.ulx"));
    story::Machine& machine = reader.machine();
    const story::Copy fresh = machine.copy();
    for (int player = 0; player < 2; ++player) {
        machine.load(fresh);
        machine.glk().type(U"accelerated");
        machine.run(1'000'000);
        CHECK(machine.glk().layout.output.runs.at(0).text.ends_with(U"99 1 "));
    }
}

TEST_CASE("a Glulx save is Quetzal, and only a whole one of this story is taken") {
    Reader reader(compiled("tower.ulx"));
    reader.type("n");
    reader.type("save");
    CHECK_THAT(reader.name_file("a.glksave"), Contains("Saved."));
    const std::string save(reader.glk().files.read("a.glksave"));
    const auto chunks = story::iff::read(save);
    CHECK(story::iff::is_form(save, "IFZS"));
    CHECK(story::iff::find(chunks, "IFhd") == compiled("tower.ulx").substr(0, 128));
    CHECK(reader.machine().accepts_save(save));
    CHECK_FALSE(Reader(compiled("opcodes.ulx")).machine().accepts_save(save));
    for (std::size_t size = 0; size < save.size(); ++size) {
        REQUIRE_FALSE(reader.machine().accepts_save(save.substr(0, size)));
    }
}

}  // namespace stanze::tests
