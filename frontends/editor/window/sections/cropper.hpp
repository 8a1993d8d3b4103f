#pragma once

#include "frontends/editor/window/state/editor_state.hpp"

namespace stanze::editor {

// A FrameGrid says how the frames lie on a sprite sheet. A costume's have no margin and no gaps.
struct FrameGrid {
    Point corner;
    Point frame;
    Point gap;

    static FrameGrid of(const Json& costume, Vec sheet);
    Point extent(Vec sheet) const;  // It counts columns and rows.
    Box box_of(int index, Vec sheet) const;
};

// A Cropper lets the author mark a sheet's frames. If the sheet has margins or gaps, it imports a
// copy without them, and leaves the original alone.
class Cropper {
public:
    Cropper(EditorState& state, JsonPath costume, Vec sheet);

    const JsonPath& costume() const { return costume_; }
    const FrameGrid& grid() const { return grid_; }

    // Returns false once the author has cropped or cancelled.
    bool draw_controls();

    // The sheet must be the last widget, and `shown` is where its image is.
    void follow_pointer(const Box& shown);

private:
    void apply();
    std::optional<std::string> write_cropped_copy() const;

    EditorState& state_;
    JsonPath costume_;
    Vec sheet_;
    FrameGrid grid_;
};

}  // namespace stanze::editor
