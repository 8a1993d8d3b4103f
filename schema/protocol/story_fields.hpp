#pragma once

#include "schema/protocol/fields.hpp"

namespace stanze::protocol {

STANZE_FIELDS(Span, from, length, bold, italic, fixed, reverse, colour, background, link, style,
              align, zoom, stand_in, image, size, alt, row)
STANZE_FIELDS(Stroke, image, colour, at, size)
STANZE_FIELDS(Canvas, size, strokes, alt, in_text)
STANZE_FIELDS(StoryFile, name, kind, bytes)
STANZE_FIELDS(FileQuestion, kind, reads)
STANZE_FIELDS(KeyboardView, rule, holder)
STANZE_FIELDS(StoryView, place, status, wants_key, canvas, song, status_spans, wants_click, files,
              wants_file, ended, keyboard, colour, background)

}  // namespace stanze::protocol
