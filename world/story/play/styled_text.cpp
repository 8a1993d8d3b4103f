#include "world/story/play/styled_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"

namespace stanze::story {
namespace {

const char* name_of_style(glk::Style style) {
    switch (style) {
        case glk::Style::header:
            return "header";
        case glk::Style::subheader:
            return "subheader";
        case glk::Style::quote:
            return "quote";
        default:
            return "";
    }
}

// Cuts the event down to these bytes of its text.
void cut(Event& event, std::size_t from, std::size_t to) {
    const int dropped = length_of(std::string_view(event.text).substr(0, from));
    event.text = event.text.substr(from, to - from);
    event.spans = spans_within(std::move(event.spans), dropped, length_of(event.text));
}

std::size_t end_of_words(std::string_view text) {
    return text.find_last_not_of(" \n") + 1;
}

// Moves pictures into that part of the text. One that loses a line break stays on its own line.
void rescue_pictures(Event& event, std::size_t from, std::size_t to) {
    const std::string_view text = event.text;
    const int first = length_of(text.substr(0, from));
    const int last = length_of(text.substr(0, to));
    const int end_of_line = length_of(text.substr(0, text.find('\n', to)));
    for (Span& span : event.spans) {
        if (span.image.empty()) {
            continue;
        }
        if ((span.from < first || span.from > end_of_line) && span.align != "left" &&
            span.align != "right") {
            span.align = "alone";
        }
        span.from = std::clamp(span.from, first, last);
    }
}

}  // namespace

std::string printable(std::u32string text) {
    std::ranges::transform(text, text.begin(), glk::as_scalar);
    return text::printable(text::encode(text));
}

int length_of(std::string_view text) {
    return static_cast<int>(text::count_characters(text));
}

std::string hex_of(Word colour) {
    return colour != 0 ? fmt::format("#{:06x}", colour & glk::Colours::rgb_bits) : "";
}

Span span_for(glk::Look look, Word link, const glk::Format& format) {
    const auto has = [&](glk::Look bit) { return (look & bit) != 0; };
    Span span{.bold = has(glk::looks::bold),
              .italic = has(glk::looks::italic),
              .fixed = has(glk::looks::fixed),
              .reverse = has(glk::looks::reverse) != format.is_flipped,
              .colour = hex_of(format.colours.text),
              .background = hex_of(format.colours.background),
              .link = link,
              .style = name_of_style(format.style),
              .zoom = format.zoom};
    if (format.justification >= glk::Justification::centred) {
        span.align = format.justification == glk::Justification::centred ? "centre" : "right";
    }
    return span;
}

std::vector<Span> spans_within(std::vector<Span> spans, int from, int length) {
    std::erase_if(spans, [&](const Span& span) {
        return span.length == 0
                   ? span.from < from || span.from > from + length
                   : std::min(span.from + span.length, from + length) <= std::max(span.from, from);
    });
    for (Span& span : spans) {
        const int end = std::min(span.from + span.length - from, length);
        span.from = std::max(span.from - from, 0);
        span.length = end - span.from;
    }
    return spans;
}

void trim(Event& event) {
    std::string_view text = event.text;
    text = text.substr(0, end_of_words(text));
    if (const std::size_t last_line = text.rfind('\n') + 1;
        text::trimmed(text.substr(last_line)) == ">") {
        text = text.substr(0, end_of_words(text.substr(0, last_line)));
    }
    const std::size_t from = text.rfind('\n', text.find_first_not_of(" \n")) + 1;
    if (std::ranges::any_of(event.spans, [](const Span& span) { return !span.image.empty(); })) {
        rescue_pictures(event, from, text.size());
    }
    cut(event, from, text.size());
}

Event fixed_narration(const std::vector<std::string>& rows, const std::vector<Span>& spans) {
    Event event{.text = text::join(rows, "\n")};
    int covered = 0;
    const auto cover_up_to = [&](int end) {
        if (end > covered) {
            event.spans.push_back({.from = covered, .length = end - covered, .fixed = true});
        }
    };
    for (const Span& span : spans) {
        cover_up_to(span.from);
        event.spans.push_back(span);
        event.spans.back().fixed = true;
        covered = span.from + span.length;
    }
    cover_up_to(length_of(event.text));
    trim(event);
    return event;
}

Event tail_of(Event event, std::size_t most_bytes) {
    if (const std::size_t size = event.text.size(); size > most_bytes) {
        const std::size_t least = text::head(event.text, size - most_bytes).size();
        const std::size_t line = event.text.find('\n', least);
        cut(event, line != std::string::npos ? line + 1 : least, size);
    }
    return event;
}

}  // namespace stanze::story
