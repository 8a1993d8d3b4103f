#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "frontends/graphical/media/asset_library.hpp"
#include "frontends/graphical/media/module_player.hpp"

struct Mix_Chunk;  // NOLINT(readability-identifier-naming)

namespace stanze::graphical {

// Plays songs, sounds, loops and voices. With no sound device it does nothing.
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

    // These repeat until they are left out of the list.
    void play_loops(const std::vector<std::string>& files);

    // It cuts off the last voice. An empty name is silence.
    void play_voice(const std::string& file);

    // Stops that sound or voice. A loop is left to play_loops.
    void silence(const std::string& file);
    void stop_all();

    // Returns the files that can be heard, other than songs and modules.
    std::vector<std::string> audible() const;

    void set_volumes(double music, double sounds);

    // Starts whatever has come and been decoded meanwhile.
    void advance(double seconds);

private:
    using Samples = std::shared_ptr<Mix_Chunk>;

    enum class Use : std::uint8_t { song, sound, loop, voice };

    struct Playing {
        Samples samples;
        std::string file;
        Use use = Use::song;
    };

    struct Pending {
        std::string file;
        double side = 0;
        double patience = 0;
        Use use = Use::song;
        bool is_dropped = false;  // It waits only for its decoding to end.
        std::future<Samples> decoding;
    };

    // Returns nothing until it is ready, and null if it never will be or is played as a module.
    std::optional<Samples> samples_for(Pending& pending, bool is_song);
    void start_song(const Samples& samples);
    void start_sound(const Samples& samples, const Pending& pending);
    void stop_if(const std::function<bool(const std::string& file, Use use)>& is_meant);

    AssetLibrary& library_;
    bool has_device_;
    ModulePlayer modules_;
    std::string song_;
    std::optional<Pending> next_song_;
    std::vector<Pending> sounds_;
    std::vector<std::string> loops_;
    std::map<int, Playing> playing_;  // The key is the channel.
    int song_channel_ = 0;
    double music_volume_ = 1;
    std::array<double, 2> song_levels_{};
};

}  // namespace stanze::graphical
