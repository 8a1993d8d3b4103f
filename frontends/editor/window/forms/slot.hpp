#pragma once

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

// A place in the world file, as a form shows it.
struct Slot {
    const Shape& shape;
    Json value;  // Absent if the file has nothing there.
    Path path;
    bool is_optional = false;

    static Slot at(const Json& root, const Path& path);
    Slot operator/(const Shape::Property& property) const {
        return {*property.shape, value[property.key], path / property.key, !property.is_required};
    }

    // For its widgets' ids and landmarks.
    std::string name(std::string_view part = "") const;
};

// Scrolls to it and makes it glow, if the author has been sent there. It comes before the widget.
void mark(Desk& desk, const Slot& slot);

// Those at the slot or, with `is_whole`, within it.
void draw_faults(Desk& desk, const Slot& slot, bool is_whole);

// The author's comment on it, from the file.
void draw_note(const Json& holder, std::string_view step);

}  // namespace stanze::editor
