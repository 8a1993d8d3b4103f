#pragma once

#include "schema/protocol/fields.hpp"

namespace stanze::protocol {

STANZE_FIELDS(Span, from, length, bold, italic, fixed, reverse, colour, background, link, image,
              size, align)
STANZE_FIELDS(Stroke, image, colour, at, size)
STANZE_FIELDS(Canvas, size, strokes)
STANZE_FIELDS(StoryView, place, status, wants_key, canvas, song, status_spans, wants_click, files)

}  // namespace stanze::protocol
