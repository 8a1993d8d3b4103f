#include "agents/client/styled_lines.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <span>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

std::optional<std::uint32_t> rgb_in(std::string_view colour) {
    constexpr std::string_view form = "#rrggbb";
    std::uint32_t rgb = 0;
    if (colour.size() != form.size() ||
        std::from_chars(colour.begin() + 1, colour.end(), rgb, 16).ptr != colour.end()) {
        return std::nullopt;
    }
    return rgb;
}

// Drops the spans that end before the position, which only ever rises.
Emphasis emphasis_at(std::span<const Span>& spans, std::int64_t position) {
    while (!spans.empty() && std::int64_t{spans.front().from} + spans.front().length <= position) {
        spans = spans.subspan(1);
    }
    if (spans.empty() || spans.front().from > position) {
        return {};
    }
    const Span& span = spans.front();
    return {span.bold,    span.italic,         span.fixed,
            span.reverse, rgb_in(span.colour), rgb_in(span.background)};
}

// It is cleaned only now, since spans count the characters that cleaning drops.
Run run_of(std::u32string_view characters, Emphasis emphasis) {
    Run run{text::printable(text::encode(characters)), emphasis};
    std::ranges::replace(run.text, '\n', ' ');
    return run;
}

}  // namespace

void for_each_styled_line(const Event& event,
                          const std::function<void(const std::vector<Run>&)>& visit) {
    const std::u32string decoded = text::decode(event.text) + U'\n';
    const std::u32string_view characters = decoded;
    std::span<const Span> spans = event.spans;
    std::vector<Run> runs;
    Emphasis current;
    for (std::size_t start = 0, at = 0; at < characters.size(); ++at) {
        const Emphasis emphasis = emphasis_at(spans, static_cast<std::int64_t>(at));
        const bool is_end = characters[at] == U'\n';
        if ((is_end || emphasis != current) && at > start) {
            runs.push_back(run_of(characters.substr(start, at - start), current));
            start = at;
        }
        current = emphasis;
        if (is_end) {
            visit(runs);
            runs.clear();
            start = at + 1;
        }
    }
}

}  // namespace stanze::agents
