#include "frontends/terminal/transcript.hpp"

#include <algorithm>
#include <utility>

#include "schema/text/text.hpp"

namespace stanze::terminal {
namespace {

constexpr std::size_t most_paragraphs = 5000;

// No player's words can then stand at the start of a row, where they might pass for narration.
constexpr int speech_indent = 2;

Style style_of(EventKind kind) {
    using enum EventKind;
    switch (kind) {
        case said:
        case emoted:
            return Style::speech;
        case whispered:
            return Style::whisper;
        case arrived:
        case departed:
            return Style::movement;
        case lost:
        case EventKind::refusal:
            return Style::refusal;
        case choices:
        case options:
        case EventKind::notice:
            return Style::notice;
        case won:
            return Style::triumph;
        default:
            return Style::plain;
    }
}

}  // namespace

void Transcript::add(const Event& event) {
    bool is_heading = event.kind == EventKind::room;
    if (is_heading && !paragraphs_.empty() && paragraphs_.back().line.style != Style::typed) {
        separate();
    }
    for (const std::string_view line : text::split(event.text, '\n')) {
        const Style style =
            std::exchange(is_heading, false) ? Style::heading : style_of(event.kind);
        append({{displayable(line), style}, event.words.empty() ? 0 : speech_indent});
    }
}

void Transcript::add_typed(std::string_view line) {
    separate();
    append({{U"> " + displayable(line), Style::typed}, speech_indent});
}

void Transcript::separate() {
    if (!paragraphs_.empty() && !paragraphs_.back().line.text.empty()) {
        append({});
    }
}

void Transcript::append(Paragraph paragraph) {
    lay_out(paragraph);
    rows_below_ += is_scrolled() ? static_cast<std::ptrdiff_t>(paragraph.rows) : 0;
    paragraphs_.push_back(std::move(paragraph));
    if (paragraphs_.size() > most_paragraphs) {
        rows_.erase(rows_.begin(),
                    rows_.begin() + static_cast<std::ptrdiff_t>(paragraphs_.front().rows));
        paragraphs_.pop_front();
    }
}

void Transcript::lay_out(Paragraph& paragraph) {
    auto lines = wrapped(paragraph.line.text, width_, paragraph.indent);
    paragraph.rows = lines.size();
    for (std::u32string& line : lines) {
        rows_.push_back({std::move(line), paragraph.line.style});
    }
}

void Transcript::set_width(int width) {
    if (std::exchange(width_, width) != width) {
        rows_.clear();
        for (Paragraph& paragraph : paragraphs_) {
            lay_out(paragraph);
        }
    }
}

void Transcript::scroll_back(int rows, int height) {
    rows_below_ =
        std::max<std::ptrdiff_t>(std::min(rows_below_ + rows, std::ssize(rows_) - height), 0);
}

std::vector<StyledLine> Transcript::visible(int height) const {
    const std::ptrdiff_t count = std::clamp<std::ptrdiff_t>(height, 0, std::ssize(rows_));
    const std::ptrdiff_t end = std::max(std::ssize(rows_) - rows_below_, count);
    return {rows_.begin() + (end - count), rows_.begin() + end};
}

}  // namespace stanze::terminal
