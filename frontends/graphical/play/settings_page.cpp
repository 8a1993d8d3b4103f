#include "frontends/graphical/play/settings_page.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace stanze::graphical {
namespace {

constexpr double row_pitch = 62;
constexpr int notch = 10;

constexpr const char* keys =
    "Click, or Enter: choose\nRight click, or Shift+Enter: look at\nTab and arrows: move the "
    "focus\nEscape: close, or settings\n"
    "1 to 9: answer in a dialogue\nCtrl+V: paste\nCtrl+Up: an earlier line\nF1: show all there is "
    "to click\n"
    "F2 to F9: the other buttons\nF11: fullscreen";

constexpr const char* story_keys =
    "Up and Down: earlier lines\nTab: complete an @ word or a name\nPage Up, Page Down: scroll\n"
    "Escape: close, or settings\nCtrl+V: paste\nF1: help\nF2: enlarge the picture\n"
    "F3: talk, or back to the story\nF7: people\nF11: fullscreen";

void draw_dial(UiContext& ui, const std::string& name, Vec corner, int& value, int least,
               int most) {
    const auto turn = [&value, least, most](int by) {
        return [=, &value] { value = std::clamp(value + by, least, most); };
    };
    ui.write(name, {.size = 22}, corner + Vec{0, 8}, palette::cream);
    ui.button("−", {name + " down", Box::at(corner + Vec{180, 0}, {52, 44}), turn(-notch)});
    ui.write_around(fmt::format("{}%", value), {.size = 22}, corner + Vec{290, 22}, palette::cream);
    ui.button("+", {name + " up", Box::at(corner + Vec{348, 0}, {52, 44}), turn(notch)});
}

}  // namespace

void draw_settings(UiContext& ui, const Box& box, bool is_host, bool is_story,
                   const Callback& quit) {
    Settings& settings = ui.settings;
    const auto row = [&](int number) { return box.corner() + Vec{30, 24 + (number * row_pitch)}; };
    draw_dial(ui, "Music", row(0), settings.music, 0, 100);
    draw_dial(ui, "Sounds", row(1), settings.sounds, 0, 100);
    draw_dial(ui, "Text size", row(2), settings.text_size, Settings::smallest_text,
              Settings::largest_text);
    ui.write("Fullscreen", {.size = 22}, row(3) + Vec{0, 8}, palette::cream);
    ui.button(settings.fullscreen ? "On" : "Off",
              {"fullscreen", Box::at(row(3) + Vec{180, 0}, {220, 44}),
               [&settings] { settings.fullscreen = !settings.fullscreen; }});
    // Not over a button of the first screen, which a double click would press.
    ui.button(is_host ? "Leave, and close the world for everybody" : "Leave the game",
              {"quit", {row(0).x, box.bottom() - 50, 440, 44}, quit});
    ui.write(is_story ? story_keys : keys, {.size = ui.prose(20)}, {box.middle().x, row(0).y},
             palette::silver);
}

}  // namespace stanze::graphical
