#include <algorithm>

#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

using glk::InputRequest;
using glk::Window;

void report(const Call& call, Word reference, const glk::InputEvent& event) {
    call.fill(event.request.address, event.line, event.request.is_unicode);
    call.give(reference, {static_cast<Word>(event.type), event.window, event.first, event.second});
}

template <bool IsUnicode>
void add_line_request(CallTable& table, Word selector) {
    table.add(selector,
              [](const Call& call, Window& window, Word address, Word capacity, Word entered) {
                  const Word length = std::min({entered, capacity, Word{limits::line_characters}});
                  window.request = {InputRequest::Kind::line,
                                    IsUnicode,
                                    capacity,
                                    address,
                                    window.echoes_lines,
                                    call.array(address, length, IsUnicode)};
              });
}

}  // namespace

void add_event_calls(CallTable& table) {
    table.add(0xC0, [](const Call& call, Word reference) {
        if (const auto event = call.glk.select()) {
            report(call, reference, *event);
        }
    });
    table.add(0xC1,
              [](const Call& call, Word reference) { report(call, reference, call.glk.poll()); });
    add_line_request<false>(table, 0xD0);
    add_line_request<true>(table, 0x141);
    table.add(0xD1, [](const Call& call, Window& window, Word reference) {
        report(call, reference, call.glk.cancel_line(window));
    });
    table.add(0xD2,
              [](const Call&, Window& window) { window.request = {InputRequest::Kind::key}; });
    table.add(0x140, [](const Call&, Window& window) {
        window.request = {InputRequest::Kind::key, true};
    });
    table.add(0xD3, [](const Call&, Window& window) {
        if (window.request.kind == InputRequest::Kind::key) {
            window.request = {};
        }
    });
    table.add(0xD4, [](const Call&, Window& window) { window.wants_click = true; });
    table.add(0xD5, [](const Call&, Window& window) { window.wants_click = false; });
    table.add(0xD6,
              [](const Call& call, Word interval) { call.glk.timer_milliseconds = interval; });
    table.add(0x102, [](const Call&, Window& window) { window.wants_link = true; });
    table.add(0x103, [](const Call&, Window& window) { window.wants_link = false; });
    table.add(0x150,
              [](const Call&, Window& window, bool echoes) { window.echoes_lines = echoes; });

    // Only Enter ends a line.
    table.add(0x151, [](const Call&) {});
}

}  // namespace stanze::story::glulx
