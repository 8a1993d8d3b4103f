#pragma once

#include "frontends/editor/window/state/editor_state.hpp"
#include "frontends/editor/window/toolkit/inputs.hpp"

namespace stanze::editor {

// A Field is a place in the world file with its value and its shape, which is what a form draws.
struct Field {
    const Shape& shape;
    Json value;  // It is absent if the file has nothing there.
    JsonPath path;
    bool is_optional = false;

    static Field at(const Json& root, const JsonPath& path);
    Field operator/(const Shape::Property& property) const {
        return {*property.shape, value[property.key], path / property.key, !property.is_required};
    }

    // Returns a name for one of its widgets, which serves as ImGui's id and as the test id.
    std::string name(std::string_view part = "") const;
};

// Scrolls to the field and highlights it, if the author was sent there. Call it before the widget.
void mark(EditorState& state, const Field& field);

// Draws the faults at the field or, with `is_whole`, anywhere within it.
void draw_faults(EditorState& state, const Field& field, bool is_whole);

// Draws the comment that the file has on that item.
void draw_note(const Json& holder, std::string_view step);

// `draw_field` draws a value for which `is_one_field` holds, with the widget that suits its shape.
bool is_one_field(const Shape& shape, const Json& value);
void draw_field(EditorState& state, const Field& field, float width);

// Returns the width that the field needs in a sentence. For prose that is a minimum.
float natural_width(EditorState& state, const Field& field);

// Returns the ids or files that a text or a key of that shape can name.
ui::Choices choices_for(EditorState& state, const Shape& shape, const JsonPath& path);

}  // namespace stanze::editor
