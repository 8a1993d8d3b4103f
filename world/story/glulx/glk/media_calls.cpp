#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

using glk::SoundChannel;
using glk::Window;

constexpr Word original_size = 0x05;
constexpr Word given_size = 0x0A;
constexpr Word whole_width = 0x10000;
constexpr Word effort_of_painting = 200;

// In a buffer window, the first of the two numbers is the alignment.
bool draw(const Call& call, Window& window, glk::Illustration picture, int down) {
    call.meter.spend(effort_of_painting);
    return call.glk.draw(window, picture, {static_cast<int>(picture.alignment), down});
}

void fill(const Call& call, Window& window, Word colour, Point at, Point size) {
    call.meter.spend(effort_of_painting);
    window.paint({.colour = colour & Window::white, .at = at, .size = size});
}

}  // namespace

void add_picture_calls(CallTable& table) {
    table.add(0xE0, [](const Call& call, Word image, Word width, Word height) {
        const auto found = call.glk.resources.pictures.find(image);
        const Point size =
            found != call.glk.resources.pictures.end() ? found->second.size : Point{};
        call.give(width, {static_cast<Word>(size.x)});
        call.give(height, {static_cast<Word>(size.y)});
        return size.x > 0;
    });
    table.add(0xE1, [](const Call& call, Window& window, Word image, Word across, int down) {
        return draw(call, window, {image, across, 0, 0, original_size, whole_width}, down);
    });
    table.add(0xE2, [](const Call& call, Window& window, Word image, Word across, int down,
                       Word width, Word height) {
        return draw(call, window, {image, across, width, height, given_size, whole_width}, down);
    });
    table.add(0xEC, [](const Call& call, Window& window, Word image, Word across, int down,
                       Word width, Word height, Word rule, Word max_width) {
        return draw(call, window, {image, across, width, height, rule, max_width}, down);
    });
    // flow_break does nothing, since each turn starts below the pictures of the last.
    table.add(0xE8, [](const Call&) {});
    table.add(0xE9, [](const Call& call, Window& window, int x, int y, int width, int height) {
        fill(call, window, window.background, {x, y}, {width, height});
    });
    table.add(0xEA, [](const Call& call, Window& window, Word colour, int x, int y, int width,
                       int height) { fill(call, window, colour, {x, y}, {width, height}); });
    table.add(0xEB, [](const Call&, Window& window, Word colour) {
        window.background = colour & Window::white;
    });
}

void add_sound_calls(CallTable& table) {
    table.add_iterate_and_get_rock<SoundChannel>(0xF0);
    table.add(0xF2,
              [](const Call& call, Word rock) { return call.glk.channels.add({.rock = rock}); });
    table.add(0xF4, [](const Call& call, Word rock, Word volume) {
        return call.glk.channels.add({.rock = rock, .is_muted = volume == 0});
    });
    table.add(0xF3, [](const Call& call, glk::Id channel) { call.glk.channels.remove(channel); });
    table.add(0xF7, [](const Call& call, Word channels, Word count, Word sounds) {
        Word started = 0;
        for (Word index = 0; const Word id : call.array(channels, count, true)) {
            SoundChannel* channel = call.glk.channels.find(id);
            const Word sound = call.memory.read<4>(sounds + (4 * index++));
            started += channel != nullptr && call.glk.play(*channel, sound, 1) ? 1 : 0;
        }
        return started;
    });
    table.add(0xF8, [](const Call& call, SoundChannel& channel, Word sound) {
        return call.glk.play(channel, sound, 1);
    });
    table.add(0xF9, [](const Call& call, SoundChannel& channel, Word sound, Word repeats) {
        return call.glk.play(channel, sound, repeats);
    });
    table.add(0xFA, [](const Call&, SoundChannel& channel) { channel.loop.reset(); });
    for (const Word selector : {0xFBU, 0xFDU}) {
        table.add(selector, [](const Call&, SoundChannel& channel, Word volume) {
            channel.is_muted = volume == 0;
        });
    }
    table.add(0xFC, [](const Call&) {});  // sound_load_hint
    table.add(0xFE, [](const Call&, SoundChannel& channel) { channel.is_paused = true; });
    table.add(0xFF, [](const Call&, SoundChannel& channel) { channel.is_paused = false; });
}

}  // namespace stanze::story::glulx
