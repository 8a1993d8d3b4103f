#include "frontends/terminal/transcript.hpp"

#include <algorithm>
#include <utility>

namespace stanze::terminal {
namespace {

constexpr std::size_t most_paragraphs = 5000;
constexpr std::size_t most_unread_paragraphs = 500'000;

// No player's words can then stand at the start of a row, where they might pass for narration.
constexpr int speech_indent = 2;

Style style_of(EventKind kind) {
    using enum EventKind;
    switch (kind) {
        case said:
        case emoted:
        case typed:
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

StyledLine line_of(const std::vector<agents::Run>& runs, Style style) {
    StyledLine line{.style = style};
    for (const agents::Run& run : runs) {
        line.text += displayable(run.text);
        if (runs.size() > 1 || run.emphasis != agents::Emphasis{}) {
            line.emphases.resize(line.text.size(), run.emphasis);
        }
    }
    return line;
}

}  // namespace

void Transcript::add(const Event& event) {
    bool is_heading = event.kind == EventKind::room;
    if (is_heading && !paragraphs_.empty() && paragraphs_.back().line.style != Style::typed) {
        separate();
    }
    agents::for_each_styled_line(event, [&](const std::vector<agents::Run>& runs) {
        const Style style =
            std::exchange(is_heading, false) ? Style::heading : style_of(event.kind);
        append({line_of(runs, style), event.words.empty() ? 0 : speech_indent});
    });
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
    unread_ = std::min(unread_ + 1, most_unread_paragraphs);
    forget_oldest();
}

void Transcript::forget_oldest() {
    while (paragraphs_.size() > most_paragraphs + unread_) {
        rows_.erase(rows_.begin(),
                    rows_.begin() + static_cast<std::ptrdiff_t>(paragraphs_.front().rows));
        paragraphs_.pop_front();
    }
}

void Transcript::lay_out(Paragraph& paragraph) {
    auto lines = wrapped(paragraph.line, width_, paragraph.indent);
    paragraph.rows = lines.size();
    std::ranges::move(lines, std::back_inserter(rows_));
}

void Transcript::set_size(int width, int height) {
    height_ = height;
    if (std::exchange(width_, width) != width) {
        rows_.clear();
        for (Paragraph& paragraph : paragraphs_) {
            lay_out(paragraph);
        }
    }
}

void Transcript::turn_pages(int pages) {
    const std::ptrdiff_t page = std::max(height_ - 2, 1);
    rows_below_ = std::max<std::ptrdiff_t>(
        std::min(rows_below_ - (pages * page), std::ssize(rows_) - height_), 0);
    if (!is_scrolled()) {
        mark_as_read();
    }
}

void Transcript::catch_up() {
    rows_below_ = 0;
    mark_as_read();
}

void Transcript::hold_unread() {
    if (is_scrolled()) {
        return;
    }
    std::ptrdiff_t rows = 0;
    for (std::size_t back = 1; back <= unread_; ++back) {
        rows += static_cast<std::ptrdiff_t>(paragraphs_[paragraphs_.size() - back].rows);
    }
    rows_below_ = std::max<std::ptrdiff_t>(rows - std::max(height_, 1), 0);
}

std::vector<StyledLine> Transcript::visible() const {
    const std::ptrdiff_t count = std::clamp<std::ptrdiff_t>(height_, 0, std::ssize(rows_));
    const std::ptrdiff_t end = std::max(std::ssize(rows_) - rows_below_, count);
    return {rows_.begin() + (end - count), rows_.begin() + end};
}

}  // namespace stanze::terminal
