#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

using glk::Id;
using glk::Window;
using glk::WindowType;

// Each of these lays out all windows anew.
constexpr Word effort_of_arranging = 500;

Window* window_of(const Call& call, Id stream) {
    const glk::Stream* found = call.glk.streams.all.find(stream);
    return found != nullptr && found->kind == glk::Stream::Kind::window
               ? call.glk.layout.windows.find(found->source)
               : nullptr;
}

void set_style(const Call& call, Id stream, Word style) {
    if (Window* window = window_of(call, stream)) {
        window->set_style(style);
    }
}

void set_link(const Call& call, Id stream, Word link) {
    if (Window* window = window_of(call, stream)) {
        window->link = link;
    }
}

// Other negative numbers leave the colour as it is.
void change_colour(Word& colour, Word asked) {
    constexpr Word usual = 0xFFFFFFFF;
    if (asked == usual) {
        colour = 0;
    } else if (asked <= glk::Colours::rgb_bits) {
        colour = glk::Colours::of(asked);
    }
}

void set_colours(const Call& call, Id stream, Word text, Word background) {
    if (Window* window = window_of(call, stream)) {
        change_colour(window->own_colours.text, text);
        change_colour(window->own_colours.background, background);
        window->set_style(window->style);
    }
}

void set_reverse(const Call& call, Id stream, bool is_on) {
    if (Window* window = window_of(call, stream)) {
        window->is_reversed = is_on;
        window->set_style(window->style);
    }
}

void hint(const Call& call, Word type, Word style, Word hint, std::optional<Word> value) {
    constexpr Word all_types = 0;
    if (type == all_types || WindowType{type} == WindowType::buffer) {
        call.glk.layout.styles.hint(style, hint, value);
    }
    if (type == all_types || WindowType{type} == WindowType::grid) {
        call.glk.layout.grid_styles.hint(style, hint, value);
    }
}

void add_gargoyle_calls(CallTable& table) {
    table.add(gargoyle_text, [](const Call& call, Word text, Word background) {
        set_colours(call, call.glk.streams.current, text, background);
    });
    table.add(gargoyle_text + 1, [](const Call& call, Id stream, Word text, Word background) {
        set_colours(call, stream, text, background);
    });
    table.add(gargoyle_text + 2, [](const Call& call, bool is_on) {
        set_reverse(call, call.glk.streams.current, is_on);
    });
    table.add(gargoyle_text + 3,
              [](const Call& call, Id stream, bool is_on) { set_reverse(call, stream, is_on); });
}

void add_style_calls(CallTable& table) {
    table.add(0x86, [](const Call& call, Word style) {
        set_style(call, call.glk.streams.current, style);
    });
    table.add(0x87,
              [](const Call& call, Id stream, Word style) { set_style(call, stream, style); });
    table.add(0xB0, [](const Call& call, Word type, Word style, Word which, Word value) {
        hint(call, type, style, which, value);
    });
    table.add(0xB1, [](const Call& call, Word type, Word style, Word which) {
        hint(call, type, style, which, std::nullopt);
    });
    table.add(0xB2, [](const Call&, Window& window, Word style, Word other) {
        return window.styles.look_of(style) != window.styles.look_of(other) ||
               window.styles.format_of(style).colours != window.styles.format_of(other).colours;
    });
    table.add(0xB3, [](const Call& call, Window& window, Word style, Word which, Word result) {
        const auto value = window.styles.measure(style, which);
        call.give(result, {value.value_or(0)});
        return value.has_value();
    });
    table.add(0x100,
              [](const Call& call, Word link) { set_link(call, call.glk.streams.current, link); });
    table.add(0x101, [](const Call& call, Id stream, Word link) { set_link(call, stream, link); });
}

}  // namespace

void add_window_calls(CallTable& table) {
    add_style_calls(table);
    add_gargoyle_calls(table);
    table.add_iterate_and_get_rock<Window>(0x20);
    table.add(0x22, [](const Call& call) { return call.glk.layout.root(); });
    table.add(0x23,
              [](const Call& call, Id divided, Word method, Word size, WindowType type, Word rock) {
                  call.meter.spend(effort_of_arranging);
                  return call.glk.open_window(divided, method, size, type, rock);
              });
    table.add(0x24, [](const Call& call, Window& window, Word counts) {
        call.meter.spend(effort_of_arranging);
        call.give(counts, {0, call.glk.streams.all.at(window.stream).write_count});
        call.glk.close_window(window);
    });
    table.add(0x25, [](const Call& call, Window& window, Word width, Word height) {
        call.give(width, {static_cast<Word>(window.measure().x)});
        call.give(height, {static_cast<Word>(window.measure().y)});
    });
    table.add(0x26, [](const Call& call, Window& pair, Word method, Word size, Id key) {
        call.meter.spend(effort_of_arranging);
        call.glk.layout.arrange(pair, method, size, key);
    });
    table.add(0x27, [](const Call& call, Window& pair, Word method, Word size, Word key) {
        call.give(method, {pair.method});
        call.give(size, {pair.size});
        call.give(key, {call.glk.layout.windows.find(pair.key) != nullptr ? pair.key : 0});
    });
    table.add(0x28, [](const Call&, Window& window) { return window.type; });
    table.add(0x29, [](const Call&, Window& window) { return window.parent; });
    table.add(0x2A, [](const Call& call, Window& window) { call.glk.layout.clear(window); });
    table.add(0x2B, [](const Call&, Window& window, Word column, Word row) {
        window.column = column;
        window.row = row;
    });
    table.add(0x2C, [](const Call&, Window& window) { return window.stream; });
    table.add(0x2D, [](const Call&, Window& window, Id echo) { window.echo = echo; });
    table.add(0x2E, [](const Call&, Window& window) { return window.echo; });
    table.add(0x2F, [](const Call& call, Id id) {
        const Window* window = call.glk.layout.windows.find(id);
        call.glk.streams.current = window != nullptr ? window->stream : 0;
    });
    table.add(0x30,
              [](const Call& call, Window& window) { return call.glk.layout.sibling_of(window); });
}

}  // namespace stanze::story::glulx
