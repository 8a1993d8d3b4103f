#include "schema/protocol/assets.hpp"

#include "tests/support/catch.hpp"

namespace stanze {
namespace {

TEST_CASE("the sounds that stories carry are known by their marks") {
    const auto [at, mark] = GENERATE(table<std::size_t, std::string>({
        {0, "OggS"},
        {0, "FORM....AIFF"},
        {0, "Extended Module: "},
        {0, "IMPM"},
        {44, "SCRM"},
        {1080, "M.K."},
        {1080, "8CHN"},
        {1080, "16CH"},
    }));
    const std::string sound = std::string(at, '\0') + mark;
    CHECK(inspect_asset(sound, Medium::sound).has_value());
    CHECK_FALSE(inspect_asset(sound.substr(0, at + 2), Medium::sound).has_value());
    CHECK_FALSE(inspect_asset(sound, Medium::image).has_value());
}

}  // namespace
}  // namespace stanze
