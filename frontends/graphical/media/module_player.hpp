#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace stanze::graphical {

// Plays MOD, XM, IT and S3M modules, one at a time. Unlike other sounds they cannot be decoded in
// advance, since one that jumps back to its start never ends.
class ModulePlayer {
public:
    ModulePlayer();
    ~ModulePlayer();

    // The bytes must have passed inspect_asset as a sound.
    static bool is_module(std::string_view bytes);

    // A song loops. A sound plays once, and not over a song. Returns false for a damaged module.
    bool play(std::string bytes, bool is_song);
    void stop();
    void end_song();
    void set_volumes(double music, double sounds) const;
    void advance(double seconds);

private:
    struct Playing;
    std::unique_ptr<Playing> playing_;
};

}  // namespace stanze::graphical
