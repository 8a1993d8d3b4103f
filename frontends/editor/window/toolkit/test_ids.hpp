#pragma once

#include <string_view>

#include "frontends/graphical/basics/shapes.hpp"

// These functions tell a test that uses the real pointer where each widget is. If STANZE_LANDMARKS
// names a file, it gets the frame's number and then a line for each widget: X Y WIDTH HEIGHT NAME.
namespace stanze::editor::ui {

void test_id(std::string_view name);  // It names the last widget.
void test_id(std::string_view name, const graphical::Box& box);
void publish_test_ids();

}  // namespace stanze::editor::ui
