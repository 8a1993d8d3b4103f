#include "world/story/play/typing.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "schema/text/text.hpp"
#include "world/story/glk/keys.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story {
namespace {

// Unicode's own compatibility forms leave these alone.
constexpr auto stand_ins = std::to_array<std::pair<std::u32string_view, std::u32string_view>>({
    {U"‘’‚‛‹›′ʼ´", U"'"},
    {U"“”„‟«»″", U"\""},
    {U"‐‑‒–—―−", U"-"},
    {U"\u00A0", U" "},
    {U"\u00AD\u200B\u200E\u200F\u2060\uFE0E\uFE0F", U""},
});

namespace keys = glk::keys;

constexpr auto named_keys = std::to_array<std::pair<std::string_view, Word>>({
    {"space", ' '},
    {"enter", keys::enter},
    {"return", keys::enter},
    {"escape", keys::escape},
    {"esc", keys::escape},
    {"up", keys::up},
    {"down", keys::down},
    {"left", keys::left},
    {"right", keys::right},
    {"tab", keys::tab},
    {"backspace", keys::backspace},
    {"delete", keys::backspace},
    {"pageup", keys::page_up},
    {"pagedown", keys::page_down},
    {"home", keys::home},
    {"end", keys::end},
});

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

std::u32string plainly_spelled(std::string_view line) {
    std::u32string plain;
    for (const char32_t character : text::decode(line)) {
        const auto* known = std::ranges::find_if(stand_ins, [&](const auto& entry) {
            return entry.first.find(character) != std::u32string_view::npos;
        });
        if (known != stand_ins.end()) {
            plain += known->second;
        } else if (character == glk::as_latin1(character)) {
            plain += character;  // A story's words may have such letters as º and µ.
        } else {
            plain += glk::compatible({&character, 1});
        }
    }
    return glk::composed(plain);
}

std::optional<Word> key_for(const std::u32string& line) {
    if (line.size() == 1) {
        return line.front();
    }
    const std::string name = text::folded(text::encode(line));
    for (const auto& [known, key] : named_keys) {
        if (name == known) {
            return key;
        }
    }
    for (Word key = keys::f1; key >= keys::f12; --key) {
        if (name == 'f' + std::to_string(keys::f1 - key + 1)) {
            return key;
        }
    }
    return std::nullopt;
}

KeyFeeder::KeyFeeder(std::u32string line) : keys_(std::move(line) + char32_t{glk::keys::enter}) {}

bool KeyFeeder::feed(Machine& machine, const TurnText& printed) {
    glk::Glk& glk = machine.glk();
    if (stage_ == Stage::trial) {
        return judge_trial(machine, printed);
    }
    if (stage_ == Stage::done || !glk.wants(glk::InputRequest::Kind::key)) {
        return false;
    }
    if (stage_ == Stage::start) {
        stage_ = Stage::first_key;
        cells_ = glk.layout.panel_cells();
        return press_next(glk, printed);
    }
    if (stage_ == Stage::first_key) {
        return judge_first_key(machine, printed);
    }
    return printed.size() <= printed_ + 1 && press_next(glk, printed);
}

bool KeyFeeder::judge_first_key(Machine& machine, const TurnText& printed) {
    constexpr std::size_t letter_and_cursor = 2;
    glk::Glk& glk = machine.glk();
    const Rows cells = glk.layout.panel_cells();
    if (printed.size() == printed_ && cells == cells_) {
        stage_ = Stage::trial;
        copy_ = machine.copy();
        state_ = machine.state();
        return glk.press(keys_.front());
    }
    const std::u32string news =
        printed.size() == printed_ + 1 ? printed.tail(1) : news_in(cells_, cells);
    stage_ = Stage::form;
    return printed.size() <= printed_ + 1 && news.size() <= letter_and_cursor &&
           std::ranges::any_of(news, [&](char32_t shown) { return is_echo(shown, keys_[0]); }) &&
           press_next(glk, printed);
}

// A form that shows nothing still collects its keys, so the same key again changes its state.
bool KeyFeeder::judge_trial(Machine& machine, const TurnText& printed) {
    const bool is_ignored = machine.state() == state_;
    machine.load(copy_);
    stage_ = is_ignored ? Stage::done : Stage::form;
    return is_ignored ? machine.glk().press(' ') : press_next(machine.glk(), printed);
}

bool KeyFeeder::press_next(glk::Glk& glk, const TurnText& printed) {
    printed_ = printed.size();
    if (typed_ == keys_.size()) {
        return false;
    }
    return glk.press(keys_[typed_++]);
}

}  // namespace stanze::story
