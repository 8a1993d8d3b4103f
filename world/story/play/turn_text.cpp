#include "world/story/play/turn_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/model/lists.hpp"
#include "world/story/base/fault.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/glk/window.hpp"

namespace stanze::story {
namespace {

using Rows = std::vector<std::u32string>;

bool is_blank(char32_t cell) {
    return glk::character_in(cell) == ' ';
}

bool has_pointer(const std::u32string& row) {
    const auto first = std::ranges::find_if_not(row, is_blank);
    return first != row.end() && glk::character_in(*first) == '>';
}

// Says whether some of the text has the look, and some has not.
bool stands_out(const Rows& cells, glk::Look look) {
    bool is_with = false;
    bool is_without = false;
    for (const std::u32string& row : cells) {
        for (const char32_t cell : row) {
            const bool has_look = (glk::look_in(cell) & look) != 0;
            is_with = is_with || (!is_blank(cell) && has_look);
            is_without = is_without || (!is_blank(cell) && !has_look);
        }
    }
    return is_with && is_without;
}

// The brackets take the place of blanks where there are any, so that the columns stay in line.
std::u32string marked(const std::u32string& cells, glk::Look look) {
    std::u32string row = glk::characters_in(cells);
    const auto has_look = [&](std::size_t at) { return (glk::look_in(cells[at]) & look) != 0; };
    for (std::size_t end = cells.size(); end > 0; --end) {
        if (!has_look(end - 1) || is_blank(cells[end - 1])) {
            continue;
        }
        std::size_t start = end - 1;
        while (start > 0 && has_look(start - 1)) {
            --start;
        }
        start = row.find_first_not_of(' ', start);
        row.replace(end, end < row.size() && row[end] == ' ' ? 1 : 0, U"]");
        const std::size_t blanks = start > 0 && row[start - 1] == ' ' ? 1 : 0;
        row.replace(start - blanks, blanks, U"[");
        end = start + 1;
    }
    return row;
}

constexpr std::size_t npos = std::string::npos;

// A change of style costs about as much to send as so many characters.
constexpr std::size_t weight_of_a_run = 16;

int length_of(std::string_view text) {
    return static_cast<int>(text::count_characters(text));
}

// Cuts the event down to these bytes of its text.
void cut(Event& event, std::size_t from, std::size_t to) {
    const int dropped = length_of(std::string_view(event.text).substr(0, from));
    event.text = event.text.substr(from, to - from);
    const int length = length_of(event.text);
    for (Span& span : event.spans) {
        const int end = std::clamp(span.from + span.length - dropped, 0, length);
        span.from = std::clamp(span.from - dropped, 0, length);
        span.length = end - span.from;
    }
    std::erase_if(event.spans, [](const Span& span) { return span.length == 0; });
}

std::size_t end_of_words(std::string_view text) {
    return text.find_last_not_of(" \n") + 1;
}

void trim(Event& event) {
    std::string_view text = event.text;
    text = text.substr(0, end_of_words(text));
    if (const std::size_t last_line = text.rfind('\n') + 1;
        text::trimmed(text.substr(last_line)) == ">") {
        text = text.substr(0, end_of_words(text.substr(0, last_line)));
    }
    cut(event, text.rfind('\n', text.find_first_not_of(" \n")) + 1, text.size());
}

std::u32string in_brackets(std::u32string words) {
    const std::size_t start = words.find_first_not_of(U" \n");
    const std::size_t end = words.find_last_not_of(U" \n") + 1;
    if (start != std::u32string::npos && words[start] != '[' && words.find('\n', start) >= end) {
        words.insert(end, U"]").insert(start, U"[");
    }
    return words;
}

}  // namespace

std::optional<Rows> with_highlights_marked(const Rows& cells) {
    if (std::ranges::any_of(cells, has_pointer)) {
        return std::nullopt;
    }
    for (const glk::Look look : {glk::looks::reverse, glk::looks::bold, glk::looks::italic}) {
        if (stands_out(cells, look)) {
            return world::transformed(cells, [&](const auto& row) { return marked(row, look); });
        }
    }
    return std::nullopt;
}

void TurnText::add(const std::vector<glk::TextRun>& runs) {
    for (const glk::TextRun& run : runs) {
        if (!runs_.empty() && runs_.back().look == run.look && runs_.back().link == run.link) {
            runs_.back().text += run.text;
        } else {
            runs_.push_back(run);
        }
        characters_ += run.text.size();
    }
    if (characters_ + (weight_of_a_run * runs_.size()) > limits::story_turn_characters) {
        throw Fault(fmt::format("printed too much: the limit is {} million characters a turn",
                                limits::story_turn_characters / 1'000'000));
    }
}

std::u32string TurnText::tail(std::size_t most) const {
    std::u32string text;
    for (auto run = runs_.rbegin(); run != runs_.rend() && text.size() < most; ++run) {
        text.insert(0, run->text,
                    run->text.size() - std::min(run->text.size(), most - text.size()));
    }
    return text;
}

std::vector<std::string> TurnText::headings() const {
    constexpr std::size_t longest_heading = 80;
    constexpr std::size_t most_headings = 8;
    constexpr std::size_t longest_banner = 400;
    std::vector<std::string> found;
    for (auto run = runs_.rbegin(); run != runs_.rend() && found.size() < most_headings; ++run) {
        const bool starts_a_line =
            run + 1 == runs_.rend() || run[1].text.ends_with('\n') || run->text.starts_with('\n');
        if ((run->look & glk::looks::bold) == 0 || !starts_a_line ||
            run->text.size() > longest_heading) {
            continue;
        }
        if (run == runs_.rbegin() || run[-1].text.find(U"Serial number") > longest_banner) {
            found.insert(found.begin(), text::single_line(printable(run->text)));
        }
    }
    return found;
}

Event TurnText::narration(bool marks_links, bool marks_reverse) const {
    Event event;
    int length = 0;
    const auto append = [&](const std::string& words) {
        event.text += words;
        return std::exchange(length, length + length_of(words));
    };
    for (auto run = runs_.begin(); run != runs_.end(); ++run) {
        const auto has = [&](glk::Look look) { return (run->look & look) != 0; };
        const bool is_marked = marks_reverse && has(glk::looks::reverse);
        const int from = append(printable(is_marked ? in_brackets(run->text) : run->text));
        if (run->look != 0) {
            event.spans.push_back({from, length - from, has(glk::looks::bold),
                                   has(glk::looks::italic), has(glk::looks::fixed),
                                   has(glk::looks::reverse)});
        }
        if (marks_links && run->link != 0 && (run + 1 == runs_.end() || run[1].link != run->link)) {
            append(fmt::format(" [@link {}]", run->link));
        }
    }
    trim(event);
    return event;
}

std::string printable(std::u32string text) {
    std::ranges::transform(text, text.begin(), glk::as_scalar);
    return text::printable(text::encode(text));
}

Event fixed_narration(const std::vector<std::string>& rows) {
    Event event{.text = text::join(rows, "\n")};
    event.spans.push_back({.length = length_of(event.text), .fixed = true});
    trim(event);
    return event;
}

Event tail_of(Event event, std::size_t most_bytes) {
    if (const std::size_t size = event.text.size(); size > most_bytes) {
        const std::size_t least = text::head(event.text, size - most_bytes).size();
        const std::size_t line = event.text.find('\n', least);
        cut(event, line != npos ? line + 1 : least, size);
    }
    return event;
}

}  // namespace stanze::story
