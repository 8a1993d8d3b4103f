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

// Songs and sounds. With no sound device it does nothing.
class Mixer {
public:
    explicit Mixer(Library& library);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    // It loops, and fades in as the last one fades out. An empty name is silence.
    void play_song(const std::string& file);

    // From -1, on the left, to 1.
    void play_sound(const std::string& file, double side);
    void set_volumes(double music, double sounds);

    // Starts whatever has come and been decoded meanwhile.
    void advance(double seconds);

private:
    using Samples = std::shared_ptr<Mix_Chunk>;

    struct Wish {
        std::string file;
        double side = 0;
        double patience = 0;
        std::future<Samples> decoding;
    };

    // Nothing until it is ready; null if it never will be, or if the tracker has taken it.
    std::optional<Samples> samples_for(Wish& wish, bool is_song);
    void start_song(const Samples& samples);
    void start_sound(const Samples& samples, double side);

    Library& library_;
    bool has_device_;
    Tracker tracker_;
    std::string song_;
    std::optional<Wish> next_song_;
    std::vector<Wish> sounds_;
    std::map<int, Samples> playing_;  // By channel.
    int song_channel_ = 0;
    double music_volume_ = 1;
    std::array<double, 2> song_levels_{};
};

}  // namespace stanze::graphical
