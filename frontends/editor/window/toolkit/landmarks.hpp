#pragma once

#include <string_view>

#include "frontends/graphical/shapes.hpp"

// Where each widget is, for a test that works the editor with the real pointer. If STANZE_LANDMARKS
// names a file, it gets the frame's number and then a line for each: X, Y, WIDTH, HEIGHT, NAME.
namespace stanze::editor::ui {

void landmark(std::string_view name);  // For the last widget.
void landmark(std::string_view name, const graphical::Box& box);
void publish_landmarks();

}  // namespace stanze::editor::ui
