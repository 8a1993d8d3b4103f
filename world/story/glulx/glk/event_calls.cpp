#include "world/story/glulx/glk/table.hpp"

namespace stanze::story::glulx {
namespace {

using glk::Request;
using glk::Window;

void report(const Call& call, Word reference, const glk::Event& event) {
    call.fill(event.request.address, event.line, event.request.is_unicode);
    call.give(reference, {static_cast<Word>(event.type), event.window, event.first, event.second});
}

}  // namespace

void add_event_calls(Table& table) {
    table.add(0xC0, [](const Call& call, Word reference) {
        if (const auto event = call.glk.select()) {
            report(call, reference, *event);
        }
    });
    // No time passes within a turn, so a poll finds nothing.
    table.add(0xC1, [](const Call& call, Word reference) { report(call, reference, {}); });
    table.add(0xD0, [](const Call&, Window& window, Word address, Word capacity) {
        window.request = {Request::Kind::line, false, capacity, address};
    });
    table.add(0x141, [](const Call&, Window& window, Word address, Word capacity) {
        window.request = {Request::Kind::line, true, capacity, address};
    });
    table.add(0xD1, [](const Call& call, Window& window, Word reference) {
        report(call, reference, call.glk.cancel_line(window));
    });
    table.add(0xD2, [](const Call&, Window& window) { window.request = {Request::Kind::key}; });
    table.add(0x140,
              [](const Call&, Window& window) { window.request = {Request::Kind::key, true}; });
    table.add(0xD3, [](const Call&, Window& window) {
        window.request = window.request.kind == Request::Kind::key ? Request{} : window.request;
    });
    table.add(0xD4, [](const Call&, Window& window) { window.wants_click = true; });
    table.add(0xD5, [](const Call&, Window& window) { window.wants_click = false; });
    table.add(0xD6,
              [](const Call& call, Word interval) { call.glk.timer_milliseconds = interval; });
    table.add(0x102, [](const Call&, Window& window) { window.wants_link = true; });
    table.add(0x103, [](const Call&, Window& window) { window.wants_link = false; });

    // A line is never echoed here, and only Enter ends one.
    table.add(0x150, [](const Call&) {});
    table.add(0x151, [](const Call&) {});
}

}  // namespace stanze::story::glulx
