#include "world/story/play/prose.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/story/glk/unicode.hpp"
#include "world/story/machine/fault.hpp"
#include "world/story/play/highlights.hpp"

namespace stanze::story {
namespace {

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

}  // namespace

void Prose::add(const std::vector<glk::Run>& runs) {
    for (const glk::Run& run : runs) {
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

std::u32string Prose::tail(std::size_t most) const {
    std::u32string text;
    for (auto run = runs_.rbegin(); run != runs_.rend() && text.size() < most; ++run) {
        text.insert(0, run->text,
                    run->text.size() - std::min(run->text.size(), most - text.size()));
    }
    return text;
}

std::vector<std::string> Prose::headings() const {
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

Event Prose::narration(bool marks_links, bool marks_reverse) const {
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
    Event event{.text = fmt::format("{}", fmt::join(rows, "\n"))};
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
