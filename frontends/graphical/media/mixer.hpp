#pragma once

#include <array>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "frontends/graphical/media/asset_library.hpp"
#include "frontends/graphical/media/module_player.hpp"

struct Mix_Chunk;  // NOLINT(readability-identifier-naming)

namespace stanze::graphical {

// Plays songs and sounds. With no sound device it does nothing.
class Mixer {
public:
    explicit Mixer(AssetLibrary& library);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // A song loops, and fades in as the last one fades out. An empty name is silence.
    void play_song(const std::string& file);

    // The side goes from -1, on the left, to 1.
    void play_sound(const std::string& file, double side);
    void set_volumes(double music, double sounds);

    // Starts whatever has come and been decoded meanwhile.
    void advance(double seconds);

private:
    using Samples = std::shared_ptr<Mix_Chunk>;

    struct Pending {
        std::string file;
        double side = 0;
        double patience = 0;
        std::future<Samples> decoding;
    };

    // Returns nothing until it is ready, and null if it never will be or is played as a module.
    std::optional<Samples> samples_for(Pending& pending, bool is_song);
    void start_song(const Samples& samples);
    void start_sound(const Samples& samples, double side);

    AssetLibrary& library_;
    bool has_device_;
    ModulePlayer modules_;
    std::string song_;
    std::optional<Pending> next_song_;
    std::vector<Pending> sounds_;
    std::map<int, Samples> playing_;  // The key is the channel.
    int song_channel_ = 0;
    double music_volume_ = 1;
    std::array<double, 2> song_levels_{};
};

}  // namespace stanze::graphical
