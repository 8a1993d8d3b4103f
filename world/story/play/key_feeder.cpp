#include "world/story/play/key_feeder.hpp"

#include <algorithm>

#include "world/story/glk/keys.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story {
namespace {

using Rows = std::vector<std::u32string>;

bool is_echo(char32_t shown, char32_t key) {
    return shown == '*' || glk::lower_case({&shown, 1}) == glk::lower_case({&key, 1});
}

// Returns the characters that have come into the grids.
std::u32string news_in(const Rows& before, const Rows& now) {
    std::u32string news;
    for (std::size_t row = 0; row < now.size(); ++row) {
        const std::u32string earlier = row < before.size() ? before[row] : U"";
        for (std::size_t column = 0; column < now[row].size(); ++column) {
            const char32_t character = glk::character_in(now[row][column]);
            if (character !=
                (column < earlier.size() ? glk::character_in(earlier[column]) : U' ')) {
                news += character;
            }
        }
    }
    return news;
}

}  // namespace

KeyFeeder::KeyFeeder(std::u32string line) : keys_(std::move(line) + char32_t{glk::keys::enter}) {}

bool KeyFeeder::feed(Machine& machine, const Prose& prose) {
    glk::Glk& glk = machine.glk();
    if (stage_ == Stage::trial) {
        return judge_trial(machine, prose);
    }
    if (stage_ == Stage::done || !glk.wants(glk::Request::Kind::key)) {
        return false;
    }
    if (stage_ == Stage::start) {
        stage_ = Stage::first_key;
        cells_ = glk.screen.panel_cells();
        return press_next(glk, prose);
    }
    if (stage_ == Stage::first_key) {
        return judge_first_key(machine, prose);
    }
    return prose.size() <= printed_ + 1 && press_next(glk, prose);
}

bool KeyFeeder::judge_first_key(Machine& machine, const Prose& prose) {
    constexpr std::size_t letter_and_cursor = 2;
    glk::Glk& glk = machine.glk();
    const Rows cells = glk.screen.panel_cells();
    if (prose.size() == printed_ && cells == cells_) {
        stage_ = Stage::trial;
        copy_ = machine.copy();
        state_ = machine.state();
        return glk.press(keys_.front());
    }
    const std::u32string news =
        prose.size() == printed_ + 1 ? prose.tail(1) : news_in(cells_, cells);
    stage_ = Stage::form;
    return prose.size() <= printed_ + 1 && news.size() <= letter_and_cursor &&
           std::ranges::any_of(news, [&](char32_t shown) { return is_echo(shown, keys_[0]); }) &&
           press_next(glk, prose);
}

// A form that shows nothing still collects its keys, so the same key again changes its state.
bool KeyFeeder::judge_trial(Machine& machine, const Prose& prose) {
    const bool is_ignored = machine.state() == state_;
    machine.load(copy_);
    stage_ = is_ignored ? Stage::done : Stage::form;
    return is_ignored ? machine.glk().press(' ') : press_next(machine.glk(), prose);
}

bool KeyFeeder::press_next(glk::Glk& glk, const Prose& prose) {
    printed_ = prose.size();
    if (typed_ == keys_.size()) {
        return false;
    }
    return glk.press(keys_[typed_++]);
}

}  // namespace stanze::story
