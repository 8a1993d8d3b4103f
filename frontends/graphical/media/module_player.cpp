#include "frontends/graphical/media/module_player.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <SDL_mixer.h>

#include "frontends/graphical/media/sdl.hpp"

namespace stanze::graphical {

struct ModulePlayer::Playing {
    std::string bytes;
    bool is_song = false;
    std::unique_ptr<Mix_Music, decltype(&Mix_FreeMusic)> music{nullptr, &Mix_FreeMusic};
    double seconds_left = 0;
};

ModulePlayer::ModulePlayer() = default;
ModulePlayer::~ModulePlayer() = default;

// SDL_mixer takes a sound of no other format for a module.
bool ModulePlayer::is_module(std::string_view bytes) {
    constexpr std::array others{"OggS", "RIFF", "FORM", "fLaC", "ID3", "\xFF\xFB", "\xFF\xF3"};
    return std::ranges::none_of(others,
                                [&](const char* start) { return bytes.starts_with(start); });
}

bool ModulePlayer::play(std::string bytes, bool is_song) {
    if (!is_song && playing_ && playing_->is_song) {
        return true;
    }
    stop();
    playing_ = std::make_unique<Playing>();
    playing_->bytes = std::move(bytes);
    playing_->is_song = is_song;
    playing_->music.reset(Mix_LoadMUS_RW(stream_of(playing_->bytes), 1));
    Mix_VolumeMusic(0);  // It is silent until the volumes are next set.
    if (!playing_->music || Mix_PlayMusic(playing_->music.get(), is_song ? -1 : 1) != 0) {
        stop();
        return false;
    }
    playing_->seconds_left = Mix_MusicDuration(playing_->music.get()) + 1;  // It is rounded down.
    return true;
}

void ModulePlayer::stop() {
    playing_.reset();
}

void ModulePlayer::end_song() {
    if (playing_ && playing_->is_song) {
        stop();
    }
}

void ModulePlayer::set_volumes(double music, double sounds) const {
    if (playing_) {
        Mix_VolumeMusic(static_cast<int>((playing_->is_song ? music : sounds) * MIX_MAX_VOLUME));
    }
}

void ModulePlayer::advance(double seconds) {
    if (playing_ && !playing_->is_song) {
        playing_->seconds_left -= seconds;
        if (playing_->seconds_left <= 0) {
            stop();
        }
    }
}

}  // namespace stanze::graphical
