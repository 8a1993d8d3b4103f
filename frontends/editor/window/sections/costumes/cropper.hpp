#pragma once

#include "frontends/editor/window/desk.hpp"

namespace stanze::editor {

// How the frames lie on a sprite sheet. In a world's own they begin at the corner, and touch.
struct Grid {
    Point corner;
    Point frame;
    Point gap;

    static Grid of(const Json& costume, Vec sheet);
    Point extent(Vec sheet) const;  // In columns and rows.
    Box box_of(int index, Vec sheet) const;
};

// Finds the frames of a sheet, and cuts away its margins and gaps if it has any.
class Cropper {
public:
    Cropper(Desk& desk, Path costume, Vec sheet);

    const Path& costume() const { return costume_; }
    const Grid& grid() const { return grid_; }

    // False when the author has done with it.
    bool draw_controls();

    // With the sheet as the last widget, shown in that box.
    void follow_pointer(const Box& shown);

private:
    void apply();
    std::optional<std::string> write_cropped_copy() const;

    Desk& desk_;
    Path costume_;
    Vec sheet_;
    Grid grid_;
};

}  // namespace stanze::editor
