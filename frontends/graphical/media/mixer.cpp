#include "frontends/graphical/media/mixer.hpp"

#include <algorithm>
#include <utility>

#include <SDL_mixer.h>

#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {
namespace {

constexpr int song_channels = 2;
constexpr int channels = 16;
constexpr int buffer_samples = 2048;
constexpr double fade_seconds = 1.5;
constexpr double patience_for_a_sound = 2;

}  // namespace

Mixer::Mixer(AssetLibrary& library)
    : library_(library),
      has_device_(Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, buffer_samples) ==
                  0) {
    if (has_device_) {
        Mix_AllocateChannels(channels);
        Mix_ReserveChannels(song_channels);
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
        sounds_.push_back({file, std::clamp(side, -1.0, 1.0), patience_for_a_sound});
    }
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
        if (const auto samples = samples_for(pending, /*is_song=*/false)) {
            start_sound(*samples, pending.side);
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
    playing_[song_channel_] = samples;
    Mix_Volume(song_channel_, 0);
    if (samples) {
        Mix_PlayChannel(song_channel_, samples.get(), -1);
    }
}

void Mixer::start_sound(const Samples& samples, double side) {
    if (const int channel = samples ? Mix_PlayChannel(-1, samples.get(), 0) : -1; channel >= 0) {
        const auto loudness = [](double away) {
            return static_cast<Uint8>(255 * (1 - (0.75 * std::max(away, 0.0))));
        };
        Mix_SetPanning(channel, loudness(side), loudness(-side));
        playing_[channel] = samples;
    }
}

}  // namespace stanze::graphical
