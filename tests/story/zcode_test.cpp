#include "world/story/zcode/zcode.hpp"

#include "tests/story/reader.hpp"
#include "tests/support/catch.hpp"
#include "world/story/file/iff.hpp"
#include "world/story/file/quetzal.hpp"
#include "world/story/glk/keys.hpp"

namespace stanze::tests {
namespace {

using Catch::EndsWith;
using Catch::StartsWith;
using story::Word;
using tests::compiled;
using tests::Reader;
namespace glk = story::glk;
namespace iff = story::iff;

// Places in a story's header.
constexpr std::size_t flags1 = 0x01;
constexpr std::size_t release = 0x02;
constexpr std::size_t static_memory = 0x0E;

// So short that a player is swapped out in the middle of everything.
constexpr std::int64_t short_slice = 7;

Reader reader_of(const std::string& name) {
    return Reader(compiled(name), short_slice);
}

Word value_at(const std::string& bytes, std::size_t address) {
    return story::load_number<2>(&bytes.at(address));
}

std::string with_value(std::string bytes, std::size_t address, Word value) {
    story::store_number<2>(&bytes.at(address), value);
    return bytes;
}

void open(const std::string& bytes) {
    story::zcode::make_machine({.program = {.bytes = bytes}});
}

std::string save_of(Reader& reader) {
    reader.type("save");
    reader.name_file("game");
    return std::string(reader.glk().files.read("game"));
}

std::string restore(Reader& reader, const std::string& save) {
    reader.glk().files.remove("other");
    reader.glk().files.write("other", 0, save);
    reader.type("restore");
    return reader.name_file("other");
}

std::string with_chunk(const std::string& save, std::string_view name, iff::Chunk other) {
    iff::Chunks chunks = iff::read(save);
    *std::ranges::find(chunks, name, &iff::Chunk::name) = other;
    return iff::write(story::quetzal::form_kind, chunks);
}

// Each stretch of one look, after the number that its bits make.
std::string looks_in(const glk::Output& output) {
    std::string looks;
    for (const glk::TextRun& run : output.runs) {
        looks += std::to_string(run.look) + text::encode(run.text) + ' ';
    }
    return looks;
}

TEST_CASE("each version of the Z-machine computes, prints and keeps objects") {
    Reader reader = reader_of(GENERATE("zcore.z3", "zcore.z4", "zcore.z5", "zcore.z8"));
    CHECK(reader.opening == "Ready.");
    CHECK(reader.type("sums") == "-5 -14 -3 -1 -32768 32767 6");
    CHECK(reader.type("text") == "A lantern, 42 lanterns; {café} \"ö\"\nBye");
    CHECK(reader.type("tables") == "4 3 13 c");
    CHECK(reader.type("props") == "300 7 5 6 swapped");
    CHECK(reader.type("nothing") == "000 Great Hall");
    CHECK(reader.type("tree") == "box:lantern,coin 0 0");

    const std::string rolls = reader.type("seed");
    CHECK_THAT(rolls, Catch::Matches("[1-6]{8}"));
    CHECK(reader.type("seed") == rolls);

    reader.type("quit");
    CHECK(reader.glk().has_ended());
}

TEST_CASE("a line is split into words, of which version 3 compares less") {
    Reader early = reader_of("zcore.z3");
    CHECK(early.type("WORDS  xyz,text more") == "+5/1 -3/8 +1/11 +4/12 ");
    CHECK(early.type("extraor") == "Known.");

    Reader late = reader_of("zcore.z5");
    CHECK(late.type("WORDS  xyz,text more") == "+5/2 -3/9 +1/12 +4/13 ");
    CHECK(late.type("extraor") == "What?");
    CHECK(late.type("extraordinaire") == "Known.");
    CHECK(late.type("words " + std::string(100, 'x')) == "+5/2 -24/8 ");
}

TEST_CASE("the Z-machine shows its globals and its tree to the host") {
    Reader reader = reader_of(GENERATE("zcore.z3", "zcore.z5"));
    const std::vector<Word> globals = reader.machine().globals();
    REQUIRE(globals.size() == 240);
    const Word hall = globals[0];
    const Word coin = hall + 2;
    const Word box = hall + 3;
    CHECK(reader.machine().parent_of(hall) == Word{0});
    CHECK(reader.machine().parent_of(coin) == hall);
    reader.type("take");
    CHECK(reader.machine().parent_of(coin) == box);
    CHECK(reader.machine().parent_of(box) == hall);
    CHECK_FALSE(reader.machine().parent_of(box + 1));
    CHECK_FALSE(reader.machine().parent_of(0));
}

TEST_CASE("version 3 has its status line drawn for it") {
    std::string bytes = compiled("zcore.z3");
    SECTION("with the score, above the upper window") {
        Reader reader(bytes);
        reader.type("lose");
        reader.type("split");
        CHECK(reader.status() ==
              " Great Hall" + std::string(49, ' ') + "Score: -5  Moves: 2\nSonar\n");
    }
    SECTION("with the time") {
        bytes[flags1] |= 2;
        Reader reader(bytes);
        CHECK_THAT(reader.status(), EndsWith("  Time: 12:00 am\n"));
        reader.type("late");
        CHECK_THAT(reader.status(), EndsWith("  Time: 1:05 pm\n"));
    }
}

TEST_CASE("the upper window is a grid that does not wrap") {
    Reader reader = reader_of(GENERATE("zscreen.z4", "zscreen.z5"));
    CHECK(reader.type("size") == "80x50");
    CHECK(reader.type("upper") == "2,5");
    CHECK(reader.status() == "Kitchen\n  ab\n");
    reader.type("wipe");
    CHECK(reader.output.has_cleared);
    CHECK(reader.status().empty());
    reader.type("edge");
    CHECK(reader.status() == std::string(77, ' ') + "abc\n");
}

TEST_CASE("a quotation stays in the upper window until the player answers") {
    Reader reader = reader_of("zscreen.z5");
    reader.type("quote");
    CHECK(reader.status() == "Top\n\n To be\n");
    reader.type("size");
    CHECK(reader.status() == "Top\n");
}

TEST_CASE("Z-code's styles add up, and the header and font 4 fix the pitch") {
    Reader styles = reader_of("zscreen.z4");
    styles.type("styles");
    CHECK(looks_in(styles.output) == "0a 2b 6c 8d 1e ");

    Reader fonts = reader_of("zlate.z5");
    fonts.type("fonts");
    CHECK(looks_in(fonts.output) == "00 81 04 ");
}

TEST_CASE("keys reach the Z-machine as ZSCII") {
    Reader reader = reader_of("zscreen.z5");
    const auto [key, code] = GENERATE(table<Word, std::string>({{'Q', "81"},
                                                                {U'ä', "155"},
                                                                {U'Ω', "63"},
                                                                {glk::keys::enter, "13"},
                                                                {glk::keys::up, "129"},
                                                                {glk::keys::f12, "144"}}));
    reader.type("key");
    CHECK(reader.press(key) == code);
}

TEST_CASE("timed input calls its routine until that or the player ends it") {
    Reader reader = reader_of(GENERATE("zscreen.z4", "zscreen.z5"));
    reader.type("hurry");
    CHECK(reader.glk().timer_milliseconds == 1500);
    CHECK(reader.fire_timer() == "Tick.");
    CHECK(reader.fire_timer() == "Tick.0");
    CHECK(reader.glk().timer_milliseconds == 0);

    reader.type("dawdle");
    CHECK(reader.fire_timer() == "Tick.");
    CHECK(reader.type("just in time") == "3 words");

    reader.type("dawdle");
    reader.fire_timer();
    CHECK(reader.fire_timer() == "Tick.0 words");
}

TEST_CASE("the instructions that came with version 5") {
    Reader reader = reader_of(GENERATE("zlate.z5", "zlate.z8"));
    CHECK(reader.type("calls") == "728 200 9");
    CHECK(reader.type("shifts") == "-4 32764 0");
    CHECK(reader.type("own zebra") == "11");
    reader.type("preload");
    CHECK(reader.type(" North") == "go north 13");
    SECTION("copy tables") {
        CHECK(reader.type("tables") == "2 aabcef aaaaaa");
    }
    SECTION("print a rectangle") {
        reader.type("grid");
        CHECK(reader.status() == "  ab\n  de\n");
    }
}

TEST_CASE("a story may have its own alphabets and characters") {
    Reader reader = reader_of("zlate.z5");
    CHECK(reader.type("unicode") == "ж€Ω?31");
    CHECK(reader.type("ЖUK") == "Beetle.");
}

TEST_CASE("Z-code in dynamic memory is read anew each time") {
    CHECK(Reader(compiled("zlate.z5")).type("patch") == "56");
}

TEST_CASE("a Z-code save brings back memory, locals and the stack") {
    const std::string name = GENERATE("zcore.z3", "zcore.z4", "zcore.z5", "zcore.z8");
    Reader first = reader_of(name);
    first.type("save");
    CHECK(first.name_file("") == "Failed. 42");
    const std::string save = save_of(first);

    Reader second = reader_of(name);
    CHECK(second.machine().accepts_save(save));
    CHECK(restore(second, save) == "Ok. 42");
    CHECK(second.type("count") == "3");
    CHECK_THAT(second.type("restart"), EndsWith("Ready."));
    CHECK(second.type("count") == "1");
}

TEST_CASE("a Z-code save may hold its memory uncompressed") {
    const std::string bytes = compiled("zcore.z5");
    Reader reader(bytes);
    const std::string save = save_of(reader);
    const std::string memory = story::quetzal::expand(
        iff::find(iff::read(save), "CMem").value_or(""), bytes, value_at(bytes, static_memory));
    CHECK(restore(reader, with_chunk(save, "CMem", {"UMem", memory})) == "Ok. 42");
    CHECK(reader.type("count") == "2");
}

TEST_CASE("a damaged or foreign Z-code save is refused and changes nothing") {
    Reader reader(compiled("zcore.z5"));
    Reader other_release(with_value(compiled("zcore.z5"), release, 99));
    const std::string save = save_of(reader);
    const std::string endless_frames(0x40000, '\0');
    for (const std::string& bad : {
             save_of(other_release),
             save.substr(0, save.size() / 2),
             with_chunk(save, "CMem", {"UMem", "short"}),
             with_chunk(save, "Stks", {"Stks", "cut short"}),
             with_chunk(save, "Stks", {"Stks", endless_frames}),
             with_chunk(save, "Stks", {"ANNO", "none"}),
         }) {
        CHECK_FALSE(reader.machine().accepts_save(bad));
        CHECK(restore(reader, bad) == "Failed.");
    }
    CHECK(reader.type("count") == "8");
}

TEST_CASE("Z-code undoes turn after turn") {
    Reader reader = reader_of("zlate.z5");
    CHECK(reader.type("add") == "1:1");
    CHECK(reader.type("add") == "1:2");
    CHECK(reader.type("undo") == "2:1");
    CHECK(reader.type("undo") == "2:0");
    CHECK(reader.type("undo") == "Failed.");
}

TEST_CASE("Z-code keeps a table in a file that it names itself") {
    Reader reader = reader_of("zlate.z5");
    CHECK(reader.type("fetch") == "0abcdef");
    CHECK(reader.type("keep") == "1");
    CHECK(reader.glk().files.read("notes.glkdata") == "abcdef");
    CHECK(reader.type("fetch") == "6abcdef");
}

TEST_CASE("a Z-code transcript asks for its file once and outlasts a restart") {
    Reader reader = reader_of(GENERATE("zcore.z3", "zcore.z5"));
    reader.type("script");
    CHECK(reader.name_file("") == "Script 0.");

    reader.type("flag");
    reader.name_file("log.txt");
    CHECK(reader.type("secret").empty());
    reader.type("noscript");
    reader.type("sums");
    CHECK(reader.type("script") == "Script 1.");
    reader.type("restart");
    reader.type("Café");
    CHECK(reader.glk().files.read("log.txt") ==
          "secret\nPsst.noscript\nScript 1.restart\nReady.Café\nWhat?");
}

TEST_CASE("Z-code records commands and plays them back") {
    Reader reader = reader_of("zcore.z5");
    reader.type("record");
    reader.name_file("commands.txt");
    reader.type("count");
    reader.type("stop");
    CHECK(reader.glk().files.read("commands.txt") == "count\nstop\n");
    reader.type("replay");
    CHECK(reader.name_file("commands.txt") == "count\n5stop\n");
    CHECK(reader.type("count") == "7");
}

TEST_CASE("Z-code plays the sounds of its Blorb") {
    const std::string bytes = compiled("zlate.z5");
    const story::Blorb blorb{.program = {.bytes = bytes}, .sounds = {{3, {}}}};
    const auto machine = story::zcode::make_machine(blorb);
    glk::Glk& glk = machine->glk();
    const auto type = [&](std::u32string_view line) {
        glk.type(line);
        machine->run(limits::story_turn_instructions);
    };
    machine->start({}, 1);
    machine->run(limits::story_turn_instructions);
    type(U"ring");
    CHECK(glk.layout.output.sounds == std::vector<Word>{3});
    type(U"drone");
    CHECK(looks_in(glk.layout.output) == "0Rung. ");
    CHECK(glk.channels.begin()->second.loop == Word{3});
    type(U"hush");
    CHECK_FALSE(glk.channels.begin()->second.loop);
}

TEST_CASE("Z-code that breaks a rule is a fault") {
    Reader reader(compiled(GENERATE("zcore.z3", "zcore.z5")));
    const auto [command, words] = GENERATE(table<std::string, std::string>({
        {"divide", "divided by zero"},
        {"circle", "has abbreviations within abbreviations"},
        {"recurse", "overflowed its stack"},
        {"underflow", "took from an empty stack"},
        {"scribble", "wrote where it may not"},
        {"tangle", "has objects that are their own siblings"},
    }));
    CHECK_THROWS_WITH(reader.type(command), StartsWith(words));
}

TEST_CASE("endless Z-code stops when its budget is spent") {
    Reader reader(compiled("zcore.z5"));
    reader.glk().type(U"spin");
    CHECK(reader.machine().run(10'000) == 10'000);
    CHECK(reader.glk().is_running());
}

TEST_CASE("a Z-code file that cannot be played says why") {
    std::string bytes = compiled("zcore.z5");
    CHECK_NOTHROW(open(bytes));
    CHECK_THROWS_WITH(open(bytes.substr(0, 10)), StartsWith("is cut short"));
    CHECK_THROWS_WITH(open(bytes.substr(0, 1000)),
                      StartsWith("is cut short: its header says") && EndsWith("it has 1000"));
    CHECK_THROWS_WITH(open(with_value(bytes, static_memory, 10)), StartsWith("is damaged: "));
    CHECK_THROWS_WITH(open(with_value(bytes, 1000, value_at(bytes, 1000) ^ 1U)),
                      "is damaged: its checksum is wrong");
    for (const int version : {1, 2, 6, 7}) {
        bytes[0] = static_cast<char>(version);
        CHECK_THROWS_WITH(open(bytes),
                          "is for version " + std::to_string(version) +
                              " of the Z-machine; Stanze plays versions 3, 4, 5 and 8");
    }
}

}  // namespace
}  // namespace stanze::tests
