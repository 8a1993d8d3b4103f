#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/protocol/event.hpp"
#include "world/story/glk/output.hpp"

// These build and cut a story's text together with its spans.
namespace stanze::story {

// Turns any characters into text that is safe to send.
std::string printable(std::u32string text);

int length_of(std::string_view text);

// Returns "#rrggbb", or nothing if the colour is left to the reader.
std::string hex_of(Word colour);

// The span has no place or length yet.
Span span_for(glk::Look look, Word link, const glk::Format& format);

// Returns the spans of that part of their text, counted from its start.
std::vector<Span> spans_within(std::vector<Span> spans, int from, int length);

// Drops the blank lines around the text and its bare prompt, since clients show their own.
void trim(Event& event);

// Makes an event of lines whose columns must line up.
Event fixed_narration(const std::vector<std::string>& rows, const std::vector<Span>& spans = {});

// Keeps the last lines of an event, within about so many bytes.
Event tail_of(Event event, std::size_t most_bytes);

}  // namespace stanze::story
