#include <SDL_mixer.h>

#include "frontends/graphical/media/mixer.hpp"
#include "tests/support/catch.hpp"

namespace stanze::graphical {
namespace {

// A MOD of one pattern, of 8 seconds, whose last row jumps back to the first.
std::string endless_module() {
    constexpr std::size_t pattern = 1084;
    std::string bytes(pattern + 1024 + 64, '\0');
    bytes[43] = 32;  // The first sample's length,
    bytes[45] = 64;  // and its volume.
    bytes[950] = 1;  // The song's length.
    bytes.replace(pattern - 4, 7, "M.K.\x01\xAC\x10");
    bytes[pattern + 1010] = '\x0B';
    return bytes;
}

TEST_CASE("a module that never ends loops as a song, and plays once as a sound") {
    AssetLibrary library;
    library.use([](const std::string& /*file*/) { return Result<std::string>(endless_module()); });
    Mixer mixer(library);
    const bool is_song = GENERATE(false, true);
    is_song ? mixer.play_song("sound-3") : mixer.play_sound("sound-3", 0);
    mixer.advance(0.1);
    CHECK(library.take_warnings().empty());
    CHECK(Mix_PlayingMusic() == 1);
    mixer.advance(60);
    CHECK(Mix_PlayingMusic() == (is_song ? 1 : 0));
    mixer.play_song("");
    CHECK(Mix_PlayingMusic() == 0);
}

}  // namespace
}  // namespace stanze::graphical
