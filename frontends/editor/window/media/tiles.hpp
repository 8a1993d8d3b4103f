#pragma once

#include "frontends/editor/window/media/gallery.hpp"

namespace stanze::editor {

// A button that shows an image with its name, beside the last one if there is room.
bool draw_tile(Gallery& gallery, const std::string& file, float width, bool is_chosen);

// A button that shows a part of an image.
bool draw_cutting(Gallery& gallery, const std::string& name, const std::string& file,
                  const Box& part, Vec size, bool is_chosen);

}  // namespace stanze::editor
