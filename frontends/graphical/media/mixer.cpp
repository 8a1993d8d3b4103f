#include "frontends/graphical/media/mixer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <SDL_mixer.h>

#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {
namespace {

constexpr int song_channels = 2;
constexpr int voice_channel = song_channels;
constexpr int channels = 32;
constexpr std::size_t most_loops = 12;
constexpr int buffer_samples = 2048;
constexpr double fade_seconds = 1.5;
constexpr double patience_for_a_sound = 2;
constexpr double patience_for_a_voice = 5;

}  // namespace

Mixer::Mixer(AssetLibrary& library)
    : library_(library),
      has_device_(Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, buffer_samples) ==
                  0) {
    if (has_device_) {
        Mix_AllocateChannels(channels);
        Mix_ReserveChannels(voice_channel + 1);
    }
}

Mixer::~Mixer() {
    next_song_.reset();
    sounds_.clear();
    playing_.clear();
    modules_.stop();
    if (has_device_) {
        Mix_CloseAudio();
    }
}

void Mixer::play_song(const std::string& file) {
    if (has_device_ && std::exchange(song_, file) != file) {
        modules_.end_song();
        next_song_ = Pending{file};
    }
}

void Mixer::play_sound(const std::string& file, double side) {
    if (has_device_ && sounds_.size() < channels) {
        sounds_.push_back({file, std::clamp(side, -1.0, 1.0), patience_for_a_sound, Use::sound});
    }
}

void Mixer::play_loops(const std::vector<std::string>& files) {
    if (!has_device_ || files == loops_) {
        return;
    }
    stop_if([&](const std::string& file, Use use) {
        return use == Use::loop && std::ranges::count(files, file) == 0;
    });
    for (std::size_t index = 0; index < std::min(files.size(), most_loops); ++index) {
        if (std::ranges::count(loops_, files[index]) == 0) {
            sounds_.push_back(
                {files[index], 0, std::numeric_limits<double>::infinity(), Use::loop});
        }
    }
    loops_ = files;
}

void Mixer::play_voice(const std::string& file) {
    stop_if([](const std::string& /*file*/, Use use) { return use == Use::voice; });
    if (has_device_ && !file.empty()) {
        sounds_.push_back({file, 0, patience_for_a_voice, Use::voice});
    }
}

void Mixer::silence(const std::string& file) {
    stop_if([&](const std::string& any, Use use) {
        return any == file && (use == Use::sound || use == Use::voice);
    });
}

void Mixer::stop_all() {
    play_song("");
    loops_.clear();
    stop_if([](const std::string& /*file*/, Use use) { return use != Use::song; });
}

void Mixer::stop_if(const std::function<bool(const std::string& file, Use use)>& is_meant) {
    for (Pending& pending : sounds_) {
        pending.is_dropped = pending.is_dropped || is_meant(pending.file, pending.use);
    }
    // A chunk that is freed stops its channel.
    std::erase_if(playing_,
                  [&](const auto& entry) { return is_meant(entry.second.file, entry.second.use); });
}

std::vector<std::string> Mixer::audible() const {
    std::vector<std::string> files;
    for (const auto& [channel, playing] : playing_) {
        if (playing.use != Use::song && Mix_Playing(channel) != 0) {
            files.push_back(playing.file);
        }
    }
    return files;
}

void Mixer::set_volumes(double music, double sounds) {
    music_volume_ = music;
    modules_.set_volumes(music, sounds);
    for (int channel = song_channels; has_device_ && channel < channels; ++channel) {
        Mix_Volume(channel, static_cast<int>(sounds * MIX_MAX_VOLUME));
    }
}

std::optional<Mixer::Samples> Mixer::samples_for(Pending& pending, bool is_song) {
    if (pending.decoding.valid()) {
        if (pending.decoding.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        Samples samples = pending.decoding.get();
        if (!samples) {
            library_.warn(pending.file, "is damaged");
        }
        return samples;
    }
    auto bytes = library_.bytes_of(pending.file, Medium::sound);
    if (bytes && !*bytes) {
        library_.warn(pending.file, bytes->error());
        return nullptr;
    }
    if (bytes && ModulePlayer::is_module(**bytes)) {
        if (!modules_.play(std::move(**bytes), is_song)) {
            library_.warn(pending.file, "is damaged");
        }
        return nullptr;
    }
    if (bytes) {
        pending.decoding = std::async(std::launch::async, [file = std::move(**bytes)] {
            return Samples(Mix_LoadWAV_RW(stream_of(file), 1), Mix_FreeChunk);
        });
    }
    return std::nullopt;
}

void Mixer::advance(double seconds) {
    modules_.advance(seconds);
    if (next_song_) {
        if (const auto samples =
                next_song_->file.empty() ? Samples{} : samples_for(*next_song_, /*is_song=*/true)) {
            start_song(*samples);
            next_song_.reset();
        }
    }
    for (Pending& pending : sounds_) {
        pending.patience -= seconds;
        if (pending.is_dropped && !pending.decoding.valid()) {
            pending.patience = 0;
        } else if (const auto samples = samples_for(pending, /*is_song=*/false)) {
            start_sound(pending.is_dropped ? nullptr : *samples, pending);
            pending.patience = 0;
        }
    }
    std::erase_if(sounds_, [](const Pending& pending) {
        return pending.patience <= 0 && !pending.decoding.valid();
    });
    for (int channel = 0; has_device_ && channel < song_channels; ++channel) {
        double& level = song_levels_.at(channel);
        level = std::clamp(level + ((channel == song_channel_ ? seconds : -seconds) / fade_seconds),
                           0.0, 1.0);
        Mix_Volume(channel, static_cast<int>(level * music_volume_ * MIX_MAX_VOLUME));
        if (level == 0 && channel != song_channel_) {
            playing_.erase(channel);
        }
    }
    std::erase_if(playing_, [](const auto& entry) { return Mix_Playing(entry.first) == 0; });
}

// SDL_mixer plays only one piece of music at a time, so a song is a sound on one of two channels.
void Mixer::start_song(const Samples& samples) {
    song_channel_ = 1 - song_channel_;
    song_levels_.at(song_channel_) = 0;
    playing_[song_channel_] = {samples};
    Mix_Volume(song_channel_, 0);
    if (samples) {
        Mix_PlayChannel(song_channel_, samples.get(), -1);
    }
}

void Mixer::start_sound(const Samples& samples, const Pending& pending) {
    const int wanted = pending.use == Use::voice ? voice_channel : -1;
    const int repeats = pending.use == Use::loop ? -1 : 0;
    if (const int channel = samples ? Mix_PlayChannel(wanted, samples.get(), repeats) : -1;
        channel >= 0) {
        const auto loudness = [](double away) {
            return static_cast<Uint8>(255 * (1 - (0.75 * std::max(away, 0.0))));
        };
        Mix_SetPanning(channel, loudness(pending.side), loudness(-pending.side));
        playing_[channel] = {samples, pending.file, pending.use};
    }
}

}  // namespace stanze::graphical
