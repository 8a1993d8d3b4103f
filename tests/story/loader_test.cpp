#include <rapidcheck/catch.h>

#include "tests/story/blorb.hpp"
#include "tests/story/reader.hpp"
#include "tests/support/catch.hpp"
#include "world/story/file/quetzal.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

std::string refusal_of(const std::string& bytes) {
    const auto story = story::load_story(bytes);
    return story ? "" : story.error();
}

std::string with_byte(std::string bytes, std::size_t at, char byte) {
    bytes.at(at) = byte;
    return bytes;
}

}  // namespace

TEST_CASE("a story is known by its content, bare or in a Blorb") {
    const auto [name, format] =
        GENERATE(std::pair("tower.ulx", "Glulx"), std::pair("cave.z5", "Z-code version 5"));
    const story::Story bare = loaded(compiled(name));
    const story::Story packed = loaded(illustrated(compiled(name)));
    CHECK(bare.format == format);
    CHECK(packed.format == format);
    CHECK(packed.identity == bare.identity);
    CHECK(packed.identity != loaded(compiled("opcodes.ulx")).identity);
    CHECK(packed.blorb.title == "Stairs & Cafés");
    CHECK(packed.blorb.cover == 1U);
    CHECK(packed.blorb.pictures.at(2).size == Point{64, 48});
    CHECK(packed.blorb.pictures.at(2).description == "Hills");
}

TEST_CASE("no world file is taken for a story") {
    for (const char* start :
         {"{", "\n{", "\t{", "\r\n{", "// a world", "\xEF\xBB\xBF{", "\xFF\xFE{", ""}) {
        CHECK_FALSE(story::is_story(start));
    }
}

TEST_CASE("a story that cannot be played is refused with the cause") {
    const std::string glulx = compiled("tower.ulx");
    CHECK_THAT(refusal_of(glulx.substr(0, 3000)), Contains("cut short") && Contains("it has 3000"));
    CHECK_THAT(refusal_of(with_byte(glulx, 2000, '\x55')), Contains("checksum"));
    CHECK_THAT(refusal_of(with_byte(glulx, 5, 4)), Contains("is for Glulx 4.0"));
    CHECK_THAT(refusal_of(with_byte(glulx, 16, 0x70)), Contains("the limit is 64 MiB"));
    CHECK_THAT(refusal_of(with_byte(glulx, 11, 1)), Contains("no possible memory"));
    CHECK_THAT(refusal_of(with_byte(compiled("cave.z5"), 0, 6)), Contains("version 6"));
    CHECK_THAT(refusal_of(blorb_of({{"Pict", 1, "PNG ", png_of(1, 1)}})), Contains("no story"));
    CHECK_THAT(refusal_of(blorb_of({{"Exec", 0, "TAD3", "T3"}})), Contains("TAD3"));
    CHECK_THAT(refusal_of(story::iff::write("IFZS", {})), Contains("saved game"));
}

TEST_CASE("a story that is cut anywhere is refused") {
    const std::string whole = GENERATE(compiled("tower.ulx"), illustrated(compiled("tower.ulx")));
    for (std::size_t size = 0; size + 1 < whole.size(); size += size < 200 ? 1 : 97) {
        REQUIRE_FALSE(refusal_of(whole.substr(0, size)).empty());
    }
}

TEST_CASE("a memory comes back from its difference, in a snapshot and in a save") {
    rc::prop("for any writes", [](const std::string& file,
                                  const std::vector<std::pair<std::uint16_t, char>>& writes) {
        const std::string image = std::string(256, 'r') + file;
        const auto size = static_cast<story::Word>(image.size() + *rc::gen::inRange(1U, 3000U));
        story::Memory changed(image, size, 256);
        story::Memory other(image, size, 256);
        other.write<1>(size - 1, 7);
        for (const auto& [address, byte] : writes) {
            changed.edit(256 + (address % (size - 256)), 1).front() = byte;
        }
        const std::string stored = story::serialized(changed);
        story::Serializer serializer(stored);
        serializer(other);
        RC_ASSERT(other.writable() == changed.writable());
        RC_ASSERT(stored.size() <= 8 + (12 * writes.size()));
        const std::string compressed = story::quetzal::compress(changed.writable(), file);
        RC_ASSERT(story::quetzal::expand(compressed, file, size - 256) == changed.writable());
    });
}

}  // namespace stanze::tests
