#pragma once

#include "schema/protocol/event.hpp"

// These functions name the groups of event kinds, so that nothing depends on the enum's order.
namespace stanze {

constexpr bool is_only_for_minds(EventKind kind) {
    using enum EventKind;
    return kind == ordered || kind == invited || kind == confided || kind == stirred ||
           kind == called || kind == overheard;
}

constexpr bool matters_without_text(EventKind kind) {
    using enum EventKind;
    return kind == walked || kind == animated || kind == picture || kind == sound ||
           kind == shake || kind == silence || kind == thought || kind == typed ||
           kind == document || is_only_for_minds(kind);
}

constexpr bool is_handling_a_thing(EventKind kind) {
    using enum EventKind;
    return kind == took || kind == dropped || kind == gave || kind == acted;
}

}  // namespace stanze
